//! All that differs between Unix and Windows.

use process_wrap::std::CommandWrap;
use std::process::Command;

/// Puts the program in a process group, so that its children die with it, and lets its stack
/// grow to `stack_bytes`, as judges do.
#[cfg(unix)]
pub fn contain(mut command: Command, stack_bytes: u64) -> std::io::Result<CommandWrap> {
    use nix::sys::resource::{Resource::RLIMIT_STACK, getrlimit, setrlimit};
    use std::os::unix::process::CommandExt;

    // Linux counts what we hold at the fork in the child's peak, and glibc holds on to freed memory.
    // SAFETY: this only returns free pages to the system.
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    unsafe {
        nix::libc::malloc_trim(0)
    };
    let (current, most) = getrlimit(RLIMIT_STACK)?;
    let wanted = current.max(stack_bytes as _).min(most);
    // A system that refuses the larger stack still runs the program. The hook also makes this a
    // real fork: after a vfork, Linux reports our own peak memory as the child's.
    // SAFETY: the hook makes one system call, and neither allocates nor locks.
    unsafe { command.pre_exec(move || setrlimit(RLIMIT_STACK, wanted, most).or(Ok(()))) };
    let mut contained = CommandWrap::from(command);
    contained.wrap(process_wrap::std::ProcessGroup::leader());
    Ok(contained)
}

/// Puts the program in a job, so that its children die with it. The linker sets the stack size.
#[cfg(windows)]
pub fn contain(command: Command, _stack_bytes: u64) -> std::io::Result<CommandWrap> {
    let mut contained = CommandWrap::from(command);
    contained.wrap(process_wrap::std::JobObject);
    Ok(contained)
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use crate::{Limits, Program};

    #[test]
    fn memory_that_we_have_freed_is_not_the_programs() {
        // Small blocks stay with the allocator, as long as a later one is in use.
        let mut blocks: Vec<_> = (0..50_000).map(|_| vec![1u8; 1000]).collect();
        let _last = blocks.pop();
        drop(std::hint::black_box(blocks));
        let limits = Limits { memory_bytes: 16 << 20, ..Limits::ASSISTANT };
        let report = Program::new("true").run(None, limits).unwrap().report;
        assert!(report.accepted(), "{report}");
    }
}

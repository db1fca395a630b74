//! All that differs between Unix and Windows.

use process_wrap::std::CommandWrap;
use std::process::Command;

/// Puts the program in a process group, so that its children die with it, and lets its stack
/// grow to `stack_bytes`, as judges do.
#[cfg(unix)]
pub fn contain(mut command: Command, stack_bytes: u64) -> std::io::Result<CommandWrap> {
    use nix::sys::resource::{Resource::RLIMIT_STACK, getrlimit, setrlimit};
    use std::os::unix::process::CommandExt;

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

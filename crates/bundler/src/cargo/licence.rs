//! The notice that goes with a package's code.

use std::fs;

use cargo_metadata::{Package, Target};

/// Longer licences, such as Apache's, are named and not quoted.
const LONGEST_QUOTED: usize = 1600;

/// The package's name and licence, then its terms as its files state them, or else its authors.
pub fn notice(package: &Package, library: &Target) -> String {
    let title = [
        Some(format!("{} {}", package.name, package.version)),
        package.license.as_ref().map(|licence| format!("licence {licence}")),
        package.repository.clone(),
    ];
    let title = title.into_iter().flatten().collect::<Vec<_>>().join(", ");
    let authors = || format!("By {}", package.authors.join(", "));
    let terms = source_header(library)
        .or_else(|| licence_file(package))
        .or_else(|| (!package.authors.is_empty()).then(authors));
    format!("{title}\n\n{}", terms.unwrap_or_default()).trim().replace("\r\n", "\n")
}

/// The copyright comment that the root source file starts with.
fn source_header(library: &Target) -> Option<String> {
    let source = fs::read_to_string(&library.src_path).ok()?;
    let comment = source.lines().map_while(|line| line.strip_prefix("//"));
    let header = comment.take_while(|line| !line.starts_with(['!', '/'])).map(str::trim);
    Some(header.collect::<Vec<_>>().join("\n")).filter(|header| header.contains("Copyright"))
}

/// The shortest of the package's licence files.
fn licence_file(package: &Package) -> Option<String> {
    let files = package.manifest_path.parent()?.read_dir_utf8().ok()?.flatten();
    files
        .filter(|file| file.file_name().to_uppercase().starts_with("LICEN"))
        .map(|file| file.into_path())
        .chain(package.license_file())
        .filter_map(|path| fs::read_to_string(path).ok())
        .filter(|text| text.len() <= LONGEST_QUOTED)
        .min_by_key(|text| (text.len(), text.clone()))
}

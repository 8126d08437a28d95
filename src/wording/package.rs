//! Why an archive or a folder of skins is refused.

use ttt3d_files::MEGABYTE;
use ttt3d_skin::{MAX_ARCHIVE_BYTES, MAX_ENTRIES, MAX_SKINS, PackageError};

use super::file::file_error;
use super::text::excerpt;
use crate::i18n::tr;

pub fn error(error: &PackageError) -> String {
    match error {
        PackageError::Unreadable(error) => file_error(error),
        PackageError::Damaged => tr!("This is not a ZIP archive, or it is damaged or incomplete."),
        PackageError::Encrypted => tr!("The archive needs a password. Unpack it yourself, and open its folder."),
        PackageError::UnknownCompression => {
            tr!(
                "The archive is compressed in a way that the game cannot read. Unpack it yourself, and open its folder."
            )
        }
        PackageError::NotZip => tr!("The game reads only ZIP archives. Unpack this one yourself, and open its folder."),
        PackageError::Link(name) => {
            tr!("The archive is refused, because “{name}” in it is a link.", name = excerpt(name))
        }
        PackageError::LeadsOutside(name) => {
            tr!("The archive is refused, because the path “{name}” leads out of it.", name = excerpt(name))
        }
        PackageError::TooManyEntries => {
            tr!("It holds more than the limit of {limit} files and folders.", limit = MAX_ENTRIES)
        }
        PackageError::TooManySkins => tr!("It holds more than the limit of {limit} skins.", limit = MAX_SKINS),
        PackageError::TooLarge => {
            tr!("Unpacked, the archive is larger than the limit of {limit} MB.", limit = MAX_ARCHIVE_BYTES / MEGABYTE)
        }
        PackageError::NoSkins => tr!("There is no skin in it: no file’s name ends in “.skin”."),
    }
}

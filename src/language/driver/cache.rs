//! Drivers that have been built, kept in the user's cache so that each is built once.

use std::fs;
use std::path::{Path, PathBuf};

use tempfile::TempDir;

use crate::problem::Problem;
use crate::system::files::digest;

/// The folder that `make` fills, made now unless the cache has one for these `ingredients`.
/// `None` if this user has no cache that can be written.
pub fn folder(
    name: &str,
    ingredients: &str,
    make: impl FnOnce(&Path) -> Result<(), Problem>,
) -> Result<Option<PathBuf>, Problem> {
    dirs::cache_dir().map_or(Ok(None), |it| folder_in(&it.join("bunkai"), name, ingredients, make))
}

fn folder_in(
    cache: &Path,
    name: &str,
    ingredients: &str,
    make: impl FnOnce(&Path) -> Result<(), Problem>,
) -> Result<Option<PathBuf>, Problem> {
    let place = cache.join(format!("{name}-{:.16}", digest(ingredients)));
    if !place.is_dir() {
        let Ok(draft) = fs::create_dir_all(cache).and_then(|()| TempDir::new_in(cache)) else {
            return Ok(None);
        };
        make(draft.path())?;
        // This fails if another check was quicker, and then that one's folder serves.
        fs::rename(&draft, &place).ok();
    }
    Ok(place.is_dir().then_some(place))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_folder_is_made_once_for_its_ingredients_and_never_half() {
        let cache = TempDir::new().unwrap();
        let get = |ingredients, made: Result<(), Problem>| {
            folder_in(cache.path(), "java", ingredients, |_| made)
        };
        let failure = || Err(Problem::new("no compiler"));
        assert!(get("a", failure()).is_err());
        assert_eq!(fs::read_dir(&cache).unwrap().count(), 0);
        let first = get("a", Ok(())).unwrap().unwrap();
        assert_eq!(get("a", failure()), Ok(Some(first.clone())));
        assert_ne!(get("b", Ok(())), Ok(Some(first)));
    }

    #[test]
    fn a_cache_that_cannot_be_written_is_no_error() {
        let file = tempfile::NamedTempFile::new().unwrap();
        assert_eq!(folder_in(file.path(), "java", "", |_| Ok(())), Ok(None));
    }
}

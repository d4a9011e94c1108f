//! Finds a level or a replay, by id or by path.

use crate::kit::assets;
use crate::kit::sim::{Fault, Header, json};
use std::{
    io::ErrorKind,
    path::{Path, PathBuf},
};

/// A level or replay file that has been read, though not yet by its game.
#[derive(Clone)]
pub struct Source {
    /// What to call it in a fault.
    pub origin: String,
    /// The id of a shipped level.
    pub id: Option<String>,
    /// The folder of one that was read from a file.
    pub folder: Option<PathBuf>,
    pub header: Header,
    pub bytes: Vec<u8>,
}

/// A shipped level.
#[derive(Clone)]
pub struct Listing {
    pub id: String,
    pub name: String,
    pub chapter: Option<String>,
}

impl Source {
    /// The origin of a level that is played from its editor.
    pub const TEST: &str = "test";

    /// What has come in a share code.
    pub fn shared(bytes: Vec<u8>) -> Result<Self, Fault> {
        Self::new("shared level", None, bytes)
    }

    /// Its number, if it is one of the player's own levels.
    pub fn own_number(&self) -> Option<u64> {
        self.origin.strip_prefix("own/").filter(|_| self.folder.is_none())?.parse().ok()
    }

    /// `name` is an id or a path.
    pub fn find(name: &str) -> Result<Self, Fault> {
        Self::shipped(name).unwrap_or_else(|| match assets::outside(name) {
            Ok(bytes) => {
                let folder =
                    std::path::absolute(name).ok().and_then(|at| Some(at.parent()?.into()));
                Ok(Self { folder, ..Self::new(name, None, bytes)? })
            }
            Err(error) if error.kind() == ErrorKind::NotFound => {
                Err(Fault::at(name, "no such file, and `trilumen list` has no such level"))
            }
            Err(error) => Err(Fault::at(name, error)),
        })
    }

    pub fn shipped(id: &str) -> Option<Result<Self, Fault>> {
        let path = format!("levels/{id}.json");
        Some(Self::new(&path, Some(id), assets::bytes(&path).ok()?.into()))
    }

    /// The same file, as it is now.
    pub fn again(&self) -> Result<Self, Fault> {
        let file = self.folder.as_ref().map(|_| &self.origin);
        self.id.as_ref().or(file).map_or_else(|| Ok(self.clone()), |name| Self::find(name))
    }

    /// The winning replay of a shipped level.
    pub fn solution(&self) -> Option<Result<Self, Fault>> {
        Self::shipped(&format!("{}.replay", self.id.as_ref()?))
    }

    /// The level's name, or failing that its file's.
    pub fn name(&self) -> String {
        let stem =
            || Path::new(&self.origin).file_stem().unwrap_or_default().to_string_lossy().into();
        let is_unnamed = self.own_number().is_some() || self.origin == Self::TEST;
        self.header
            .name
            .clone()
            .unwrap_or_else(|| if is_unnamed { "Untitled".into() } else { stem() })
    }

    /// A game's shipped levels, by their `order` and then by id.
    pub fn list(game: &str) -> Result<Vec<Listing>, Fault> {
        let mut levels = Vec::new();
        for name in assets::names(&format!("levels/{game}/"), ".json") {
            let id = format!("{game}/{name}");
            if let Some(source) =
                Self::shipped(&id).filter(|_| !name.ends_with(".replay")).transpose()?
            {
                levels.push((
                    source.header.order.unwrap_or(f32::MAX),
                    Listing { id, name: source.name(), chapter: source.header.chapter },
                ));
            }
        }
        levels.sort_by(|a, b| a.0.total_cmp(&b.0));
        Ok(levels.into_iter().map(|(_, level)| level).collect())
    }

    pub fn new(origin: &str, id: Option<&str>, bytes: Vec<u8>) -> Result<Self, Fault> {
        let header = json::parse(&bytes).map_err(|fault| fault.within(origin))?;
        Ok(Self { origin: origin.into(), id: id.map(String::from), folder: None, header, bytes })
    }
}

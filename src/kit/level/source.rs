//! Finds a level or a replay, by id or by path.

use super::bare_maps;
use crate::kit::assets;
use crate::kit::sim::{Fault, Header, json};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

/// A level or replay file that has been read, though not yet by its game.
#[derive(Clone)]
pub struct Source {
    pub origin: Origin,
    pub header: Header,
    pub bytes: Vec<u8>,
}

/// Where a level or a replay has come from.
#[derive(Clone, PartialEq)]
pub enum Origin {
    /// It is under `levels/`, and has this id.
    Shipped(String),
    /// It is a file that the user has named by this path.
    File(String),
    /// It is one of the player's own levels, and has this number.
    Own(u64),
    /// It is being tried from its editor.
    Editor,
    /// It goes by this name, and cannot be read again: it was dropped, pasted or built in.
    Other(String),
}

/// A shipped level, as a list shows it.
#[derive(Clone)]
pub struct Listing {
    pub id: String,
    pub name: String,
    pub chapter: Option<String>,
}

impl Origin {
    /// Returns what a fault calls the file.
    pub fn place(&self) -> String {
        match self {
            Self::Shipped(id) if bare_maps::is_shipped(id) => format!("levels/{id}.tmx"),
            Self::Shipped(id) => format!("levels/{id}.json"),
            Self::File(name) | Self::Other(name) => name.clone(),
            Self::Own(number) => format!("own/{number}"),
            Self::Editor => "test".into(),
        }
    }
}

impl Source {
    pub fn new(origin: Origin, bytes: Vec<u8>) -> Result<Self, Fault> {
        let bytes = bare_maps::level_for(&origin)?.unwrap_or(bytes);
        let header = json::parse(&bytes).map_err(|fault| fault.within(origin.place()))?;
        Ok(Self { origin, header, bytes })
    }

    /// Reads what has come in a share code.
    pub fn shared(bytes: Vec<u8>) -> Result<Self, Fault> {
        Self::new(Origin::Other("shared level".into()), bytes)
    }

    /// Reads the shipped level with this id, if there is one.
    pub fn shipped(id: &str) -> Option<Result<Self, Fault>> {
        let origin = Origin::Shipped(id.into());
        let bytes = assets::bytes(&origin.place()).ok()?;
        Some(Self::new(origin, bytes.into()))
    }

    /// Reads a shipped level by its id, or else a file by its path.
    pub fn find(name: &str) -> Result<Self, Fault> {
        if let Some(shipped) = Self::shipped(&name.replace('\\', "/")) {
            return shipped;
        }
        let path = with_slashes(name);
        match assets::outside(&path) {
            Ok(bytes) => Self::new(Origin::File(path), bytes),
            Err(error) if error.kind() == ErrorKind::NotFound => {
                let fault = Fault::at(name, "no such file, and `trilumen list` has no such level");
                Err(fault.or_for_player("is not a level or a screen of this game"))
            }
            Err(error) => Err(Fault::at(name, error)),
        }
    }

    /// Lists a game's shipped levels, by their `order` and then by id.
    pub fn list(game: &str) -> Result<Vec<Listing>, Fault> {
        let mut levels = Vec::new();
        let mut names = assets::names(&format!("levels/{game}/"), ".json");
        names.extend(bare_maps::names(game));
        for name in names {
            if name.ends_with(".replay") {
                continue;
            }
            if let Some(source) = Self::shipped(&format!("{game}/{name}")) {
                levels.push(source?);
            }
        }
        let order = |level: &Self| level.header.order.unwrap_or(f32::MAX);
        levels.sort_by(|a, b| order(a).total_cmp(&order(b)));
        Ok(levels.into_iter().map(Self::listing).collect())
    }

    fn listing(self) -> Listing {
        Listing { id: self.address(), name: self.name(), chapter: self.header.chapter }
    }

    /// Reads the same file again, as it is now.
    pub fn again(&self) -> Result<Self, Fault> {
        match &self.origin {
            Origin::Shipped(name) | Origin::File(name) => Self::find(name),
            _ => Ok(self.clone()),
        }
    }

    /// Reads the winning replay of a shipped level, if it has one.
    pub fn solution(&self) -> Option<Result<Self, Fault>> {
        Self::shipped(&format!("{}.replay", self.id()?))
    }

    /// Returns its id, if it is a shipped level.
    pub fn id(&self) -> Option<&str> {
        match &self.origin {
            Origin::Shipped(id) => Some(id),
            _ => None,
        }
    }

    /// Returns what the command line calls it: its id, or else its path.
    pub fn address(&self) -> String {
        self.id().map_or_else(|| self.origin.place(), String::from)
    }

    /// Returns the level's name, or failing that its file's.
    pub fn name(&self) -> String {
        if let Some(name) = &self.header.name {
            return name.clone();
        }
        if matches!(self.origin, Origin::Own(_) | Origin::Editor) {
            return "Untitled".into();
        }
        let place = self.origin.place();
        Path::new(&place).file_stem().unwrap_or_default().to_string_lossy().into()
    }

    /// Returns the folder of a user's file. Paths in the level start from there.
    pub fn folder(&self) -> Option<PathBuf> {
        let Origin::File(path) = &self.origin else { return None };
        Some(std::path::absolute(path).ok()?.parent()?.into())
    }

    /// Names this file as the place of a fault.
    pub fn blame(&self, fault: Fault) -> Fault {
        fault.within(self.origin.place())
    }
}

/// Makes a path that was written on Windows good on any system. Elsewhere a file's name may have a
/// backslash in it, so the path of a file that exists is left as it is.
pub fn with_slashes(path: &str) -> String {
    if Path::new(path).exists() { path.into() } else { path.replace('\\', "/") }
}

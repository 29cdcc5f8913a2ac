//! The file menu: a folder and the built-in examples, narrowed or redirected by what is typed.

use std::io;
use std::path::{Path, PathBuf};

use super::field::Field;
use crate::app::keys::OverlayAction;
use crate::files::builtin::{self, Example};
use crate::files::folder::{self, Item, Shape};
use crate::files::{FileKind, Preview, Source, typed_path};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Row<'a> {
    Example(&'static Example),
    Parent,
    Item(&'a Item),
}

/// A [`Row`] that does not borrow the listing.
#[derive(Clone, Copy, Debug)]
enum Slot {
    Example(&'static Example),
    Parent,
    Item(usize),
}

#[derive(Debug)]
struct Listing {
    folder: PathBuf,
    items: io::Result<Vec<Item>>,
}

impl Listing {
    fn of(folder: PathBuf) -> Self {
        Self { items: folder::list(&folder), folder }
    }

    fn items(&self) -> &[Item] {
        self.items.as_deref().unwrap_or_default()
    }
}

#[derive(Debug)]
pub struct Menu {
    kind: FileKind,
    /// The folder that a typed path starts from.
    base: PathBuf,
    field: Field,
    /// The last part of what was typed.
    typed_name: String,
    listing: Listing,
    slots: Vec<Slot>,
    selected: usize,
    preview: Option<(Source, Preview)>,
    refusal: Option<String>,
}

impl Menu {
    /// Starts on `current`, or else in `folder` on the likeliest file.
    pub fn open(kind: FileKind, current: Option<&Path>, folder: &Path) -> Self {
        let usual = kind.default_file(folder);
        let wanted = current.map(PathBuf::from).or_else(|| usual.exists().then(|| usual.clone()));
        let wanted = wanted.or_else(|| folder::near_match(&usual)).unwrap_or(usual);
        let mut menu = Self::new(kind, wanted.parent().unwrap_or(folder).into());
        let first_example = menu.slots.iter().position(|slot| matches!(slot, Slot::Example(_)));
        let file = menu.row_of(|item| Some(&*item.name) == wanted.file_name());
        menu.selected =
            file.or(menu.row_of(|item| item.shape == Shape::File)).or(first_example).unwrap_or(0);
        menu
    }

    fn new(kind: FileKind, base: PathBuf) -> Self {
        let listing = Listing::of(base.clone());
        let mut menu = Self {
            kind,
            base,
            field: Field::default(),
            typed_name: String::new(),
            listing,
            slots: Vec::new(),
            selected: 0,
            preview: None,
            refusal: None,
        };
        menu.filter();
        menu
    }

    pub fn kind(&self) -> FileKind {
        self.kind
    }

    pub fn field(&self) -> &Field {
        &self.field
    }

    fn text(&self) -> &str {
        self.field.text()
    }

    pub fn folder(&self) -> &Path {
        &self.listing.folder
    }

    pub fn folder_error(&self) -> Option<&io::Error> {
        self.listing.items.as_ref().err()
    }

    pub fn len(&self) -> usize {
        self.slots.len()
    }

    pub fn selected(&self) -> usize {
        self.selected
    }

    pub fn row(&self, index: usize) -> Option<Row<'_>> {
        Some(match *self.slots.get(index)? {
            Slot::Example(example) => Row::Example(example),
            Slot::Parent => Row::Parent,
            Slot::Item(item) => Row::Item(&self.listing.items()[item]),
        })
    }

    pub fn preview(&self) -> Option<&Preview> {
        self.preview.as_ref().map(|(_, preview)| preview)
    }

    /// Why the file that was just chosen did not open.
    pub fn refusal(&self) -> Option<&str> {
        self.refusal.as_deref()
    }

    pub fn refuse(&mut self, reason: String) {
        self.refusal = Some(reason);
    }

    /// Reads the highlighted file. Left until a frame is due, so that a held key reads none.
    pub fn refresh_preview(&mut self) {
        let source = self.source();
        if source.as_ref() != self.preview.as_ref().map(|(shown, _)| shown) {
            self.preview = source.map(|source| (source.clone(), Preview::of(&source, self.kind)));
        }
    }

    pub fn paste(&mut self, text: &str) {
        self.refusal = None;
        self.field.paste(text);
        self.filter();
    }

    /// Gives the file to open, once one is chosen.
    pub fn act(&mut self, action: OverlayAction) -> Option<Source> {
        self.refusal = None;
        let (rows, is_sideways) =
            (self.len(), matches!(action, OverlayAction::Left | OverlayAction::Right));
        let is_for_field =
            matches!(action, OverlayAction::Edit(_)) || is_sideways && !self.text().is_empty();
        let is_chosen = action.choose(&mut self.selected, rows);
        match action {
            _ if is_for_field => {
                let before = self.text().to_owned();
                self.field.edit(action);
                if self.text() != before {
                    self.filter();
                }
            }
            OverlayAction::Left => self.enter(self.parent()),
            _ if is_chosen || action == OverlayAction::Right => match self.row(self.selected) {
                Some(Row::Parent) => self.enter(self.parent()),
                Some(Row::Item(item)) if item.shape == Shape::Folder => {
                    self.enter(self.folder().join(&item.name))
                }
                _ => return self.source().filter(|_| is_chosen),
            },
            _ => {}
        }
        None
    }

    /// The highlighted file or, where nothing matches, the name as it was typed.
    fn source(&self) -> Option<Source> {
        let name = match self.row(self.selected) {
            Some(Row::Example(example)) => return Some(Source::Builtin(example)),
            Some(Row::Item(item)) if item.shape == Shape::File => item.name.as_os_str(),
            None if !self.typed_name.is_empty() => self.typed_name.as_ref(),
            _ => return None,
        };
        Some(Source::Found(self.folder().join(name)))
    }

    fn parent(&self) -> PathBuf {
        let folder = self.folder();
        match folder.file_name() {
            Some(_) => folder.parent().unwrap_or(folder).into(),
            None => folder.join(".."),
        }
    }

    fn enter(&mut self, folder: PathBuf) {
        let left = self.folder().to_owned();
        *self = Self::new(self.kind, folder.canonicalize().unwrap_or(folder));
        let came_from = self.row_of(|item| self.base.join(&item.name) == left);
        self.selected = came_from.unwrap_or(0);
    }

    fn row_of(&self, wanted: impl Fn(&Item) -> bool) -> Option<usize> {
        (0..self.len()).find(|&row| matches!(self.row(row), Some(Row::Item(item)) if wanted(item)))
    }

    fn filter(&mut self) {
        // A name may really have quotes or a backslash in it.
        let is_exact = self.text() != "~" && self.base.join(self.text()).exists();
        let path = if is_exact { self.text().into() } else { typed_path::plain(self.text()) };
        let (typed_folder, name) = typed_path::split(&path);
        let (name, is_path) = (name.to_owned(), typed_folder.is_some());
        let folder =
            typed_folder.map_or_else(|| self.base.clone(), |folder| self.base.join(folder));
        if folder != self.listing.folder {
            self.listing = Listing::of(folder);
        }

        let wanted = name.to_lowercase();
        let examples = builtin::examples(self.kind).iter();
        let examples =
            examples.filter(|example| !is_path && example.title.to_lowercase().contains(&wanted));
        let parent = (name == ".." || self.text().is_empty()).then_some(Slot::Parent);
        let matches = |item: &Item| {
            item.key.contains(&wanted) && (wanted.starts_with('.') || !item.key.starts_with('.'))
        };
        let items = self.listing.items().iter().enumerate().filter(|(_, item)| matches(item));
        self.slots = items
            .map(|(index, _)| Slot::Item(index))
            .chain(parent)
            .chain(examples.map(Slot::Example))
            .collect();
        self.selected = self.row_of(|item| item.name == *name).unwrap_or(0);
        self.typed_name = name;
    }
}

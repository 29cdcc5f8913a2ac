//! The file menu, which lists a folder and the built-in examples. Typed text filters the list, and
//! a typed path switches to another folder.

use std::io;
use std::path::{Path, PathBuf};

use super::field::Field;
use crate::app::keys::OverlayAction;
use crate::files::builtin::{self, Example};
use crate::files::folder::{self, Item, ItemKind};
use crate::files::{FileKind, Preview, Source, typed_path};

/// How many files are read, at most, to choose the row that the menu opens on.
const MAX_FILES_TRIED: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MenuRow<'a> {
    Example(&'static Example),
    Parent,
    Item(&'a Item),
}

/// A [`MenuRow`] that does not borrow the listing.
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

    /// The items of `kind` whose normalised names contain `wanted`.
    fn slots_fitting(&self, kind: ItemKind, wanted: &str) -> Vec<Slot> {
        let shows_dot_files = wanted.starts_with('.');
        let mut slots = Vec::new();
        for (index, item) in self.items().iter().enumerate() {
            let is_hidden = item.key.starts_with('.') && !shows_dot_files;
            if item.kind == kind && item.key.contains(wanted) && !is_hidden {
                slots.push(Slot::Item(index));
            }
        }
        slots
    }
}

/// The cached preview of one file.
#[derive(Debug)]
struct Previewed {
    source: Source,
    preview: Preview,
}

#[derive(Debug)]
pub struct Menu {
    /// The kind of file that the current tab plays. The menu lists the examples of this kind.
    kind: FileKind,
    /// The folder that a typed path starts from.
    base: PathBuf,
    field: Field,
    /// The last component of the typed path.
    typed_name: String,
    listing: Listing,
    /// The rows that match the typed text.
    slots: Vec<Slot>,
    selected: usize,
    previewed: Option<Previewed>,
    refusal: Option<String>,
}

impl Menu {
    /// Opens on the folder of the `current` file, or else on `folder`. `playing` is the title of
    /// the island or circle in play.
    pub fn open(kind: FileKind, current: Option<&Path>, folder: &Path, playing: &str) -> Self {
        let wanted = current.map_or_else(|| likeliest_file(kind, folder), PathBuf::from);
        let mut menu = Self::new(kind, wanted.parent().unwrap_or(folder).into());
        let is_wanted = |item: &Item| Some(&*item.name) == wanted.file_name();
        let is_likely = |item: &Item| current.is_some() || item.kind == ItemKind::LikelyFile;
        menu.selected = menu
            .row_of(|item| is_wanted(item) && is_likely(item))
            .or_else(|| menu.row_of_file_for_tab())
            .or_else(|| menu.row_of_example_after(playing))
            .unwrap_or(0);
        menu
    }

    /// The row of the first file that the current tab can play. A promising name may belong to a
    /// file of notes, so the files with such names in the first few rows are read to check.
    fn row_of_file_for_tab(&self) -> Option<usize> {
        (0..MAX_FILES_TRIED).find(|&index| match self.row(index) {
            Some(MenuRow::Item(item)) if item.kind == ItemKind::LikelyFile => {
                let source = Source::Found(self.folder().join(&item.name));
                Preview::of(&source, self.kind).file_kind() == Some(self.kind)
            }
            _ => false,
        })
    }

    /// The row of the example after the one called `title`, wrapping round. If no example has that
    /// title, the row of the first example.
    fn row_of_example_after(&self, title: &str) -> Option<usize> {
        let examples = builtin::examples(self.kind);
        let playing = examples.iter().position(|example| example.title == title);
        let next = &examples[playing.map_or(0, |index| (index + 1) % examples.len())];
        (0..self.len()).find(|&index| self.row(index) == Some(MenuRow::Example(next)))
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
            previewed: None,
            refusal: None,
        };
        menu.filter();
        menu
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

    pub fn row(&self, index: usize) -> Option<MenuRow<'_>> {
        Some(match *self.slots.get(index)? {
            Slot::Example(example) => MenuRow::Example(example),
            Slot::Parent => MenuRow::Parent,
            Slot::Item(item) => MenuRow::Item(&self.listing.items()[item]),
        })
    }

    pub fn preview(&self) -> Option<&Preview> {
        self.previewed.as_ref().map(|previewed| &previewed.preview)
    }

    /// Why the file that was just chosen did not open.
    pub fn refusal(&self) -> Option<&str> {
        self.refusal.as_deref()
    }

    pub fn refuse(&mut self, reason: String) {
        self.refusal = Some(reason);
    }

    /// Loads the preview of the highlighted file. This is only called just before a frame, so that
    /// holding an arrow key does not read every file on the way.
    pub fn refresh_preview(&mut self) {
        let Some(source) = self.source() else {
            self.previewed = None;
            return;
        };
        let is_read = self.previewed.as_ref().is_some_and(|previewed| previewed.source == source);
        if !is_read {
            let preview = Preview::of(&source, self.kind);
            self.previewed = Some(Previewed { source, preview });
        }
    }

    pub fn paste(&mut self, text: &str) {
        self.refusal = None;
        self.field.paste(text);
        self.filter();
    }

    /// Returns the file to open, if `action` chose one.
    pub fn act(&mut self, action: OverlayAction) -> Option<Source> {
        self.refusal = None;
        let has_text = !self.text().is_empty();
        match action {
            OverlayAction::Edit(_) => self.edit(action),
            OverlayAction::Left | OverlayAction::Right if has_text => self.edit(action),
            OverlayAction::Left => self.enter(self.parent()),
            OverlayAction::Right => {
                if let Some(folder) = self.selected_folder() {
                    self.enter(folder);
                }
            }
            OverlayAction::Move(_) | OverlayAction::Click(_) | OverlayAction::Accept => {
                let is_chosen = action.choose(&mut self.selected, self.slots.len());
                if is_chosen {
                    return self.open_selected();
                }
            }
        }
        None
    }

    fn edit(&mut self, action: OverlayAction) {
        let before = self.text().to_owned();
        self.field.edit(action);
        // Moving the text's cursor must not move the selection.
        if self.text() != before {
            self.filter();
        }
    }

    /// Enters the highlighted folder, or returns the highlighted file.
    fn open_selected(&mut self) -> Option<Source> {
        let Some(folder) = self.selected_folder() else { return self.source() };
        self.enter(folder);
        None
    }

    fn selected_folder(&self) -> Option<PathBuf> {
        match self.row(self.selected)? {
            MenuRow::Parent => Some(self.parent()),
            MenuRow::Item(item) if item.kind == ItemKind::Folder => {
                Some(self.folder().join(&item.name))
            }
            MenuRow::Item(_) | MenuRow::Example(_) => None,
        }
    }

    /// The highlighted file. If no row matches the typed name, the file with exactly that name.
    fn source(&self) -> Option<Source> {
        let name = match self.row(self.selected) {
            Some(MenuRow::Example(example)) => return Some(Source::Builtin(example)),
            Some(MenuRow::Item(item)) if item.kind != ItemKind::Folder => item.name.as_os_str(),
            None if !self.typed_name.is_empty() => self.typed_name.as_ref(),
            _ => return None,
        };
        Some(Source::Found(self.folder().join(name)))
    }

    fn parent(&self) -> PathBuf {
        let folder = self.folder();
        // A path such as `..` has no final name to remove.
        if folder.file_name().is_none() {
            return folder.join("..");
        }
        folder.parent().unwrap_or(folder).into()
    }

    /// Switches to `folder`. After going up to the parent, the previous folder is highlighted.
    fn enter(&mut self, folder: PathBuf) {
        let previous = self.folder().to_owned();
        *self = Self::new(self.kind, folder.canonicalize().unwrap_or(folder));
        let came_from = self.row_of(|item| self.base.join(&item.name) == previous);
        self.selected = came_from.unwrap_or(0);
    }

    fn row_of(&self, is_wanted: impl Fn(&Item) -> bool) -> Option<usize> {
        (0..self.len()).find(|&index| match self.row(index) {
            Some(MenuRow::Item(item)) => is_wanted(item),
            _ => false,
        })
    }

    /// Lists the folder of the typed path, and keeps the rows that match the path's last component.
    fn filter(&mut self) {
        let path = self.typed_path();
        let (typed_folder, name) = typed_path::split(&path);
        let folder = match &typed_folder {
            Some(typed) => self.base.join(typed),
            None => self.base.clone(),
        };
        if folder != self.listing.folder {
            self.listing = Listing::of(folder);
        }

        let wanted = folder::key_of(name);
        self.slots = self.listing.slots_fitting(ItemKind::LikelyFile, &wanted);
        if typed_folder.is_none() {
            let examples = builtin::examples(self.kind).iter();
            let fitting = examples.filter(|example| example.title.to_lowercase().contains(&wanted));
            self.slots.extend(fitting.map(Slot::Example));
        }
        self.slots.extend(self.listing.slots_fitting(ItemKind::Folder, &wanted));
        if name == ".." || self.text().is_empty() {
            self.slots.push(Slot::Parent);
        }
        self.slots.extend(self.listing.slots_fitting(ItemKind::OtherFile, &wanted));
        self.selected = self.row_of(|item| item.name == name).unwrap_or(0);
        self.typed_name = name.to_owned();
    }

    /// The typed path, with any shell quotes and escapes removed. If a file has exactly the typed
    /// name, the text is left as it is.
    fn typed_path(&self) -> String {
        let text = self.text();
        let is_exact = text != "~" && self.base.join(text).exists();
        if is_exact { text.into() } else { typed_path::plain(text) }
    }
}

/// The path of the default file of this kind, such as `input.txt`. If that file is missing and
/// another has a similar name, the path of the other.
fn likeliest_file(kind: FileKind, folder: &Path) -> PathBuf {
    let usual = kind.default_file(folder);
    if usual.exists() {
        return usual;
    }
    folder::near_match(&usual).unwrap_or(usual)
}

//! The player's reading position in an explanation.

#[derive(Debug, Default)]
pub struct Bookmark {
    pages_turned: usize,
    /// The zero-based index of the part on show. In a small window, a page is split into parts.
    part: usize,
    /// How many parts the open page had when it was last drawn.
    parts: usize,
}

impl Bookmark {
    /// The index of the open page in an explanation of `count` pages. The first page follows the
    /// last.
    pub fn page(&self, count: usize) -> usize {
        self.pages_turned % count
    }

    pub fn part(&self) -> usize {
        self.part
    }

    pub fn is_page_cut(&self) -> bool {
        self.parts > 1
    }

    pub fn note_parts(&mut self, parts: usize) {
        self.parts = parts;
    }

    /// Goes on to the next part, or else to the next page.
    pub fn turn(&mut self) {
        if self.part + 1 < self.parts {
            self.part += 1;
        } else {
            *self = Self { pages_turned: self.pages_turned + 1, ..Self::default() };
        }
    }
}

//! A question, its choices and the number typed in answer.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::prelude::*;

use super::prompt_words::{OptionWords, QuestionWords};
use crate::app::{Drawn, Prompt};
use crate::left_out::Game;
use crate::ui::style;
use crate::ui::text::{cells, shorten};
use crate::ui::widgets::{ChoiceList, InputLine, Popup, Prose};

const WIDTH: u16 = 48;

pub struct PromptPopup<'a> {
    pub prompt: &'a Prompt,
    /// The current circle, which the wording of some questions depends on.
    pub game: &'a Game,
}

impl StatefulWidget for PromptPopup<'_> {
    type State = Drawn;

    fn render(self, area: Rect, buffer: &mut Buffer, drawn: &mut Drawn) {
        let words = QuestionWords::of(self.prompt.question(), self.game);
        let width = Popup::inner_width(area, WIDTH);
        let lead = Prose::new(self.lead(words.lead), width);

        let gap = if Popup::has_rows_to_spare(area) { 1 } else { 0 };
        let lead_rows = lead.height() + gap;
        let list_rows = match self.prompt.question().choices().len() {
            0 => 0,
            choices => cells(choices) + gap,
        };
        let popup = Popup { title: words.title, size: Size::new(width, lead_rows + list_rows + 1) };
        popup.render(area, buffer, drawn);

        let [above, middle, below] =
            Layout::vertical([Length(lead_rows), Fill(1), Length(1)]).areas(popup.inner(area));
        lead.render(above, buffer);
        InputLine {
            label: words.label,
            field: self.prompt.field(),
            placeholder: &words.placeholder,
        }
        .render(below, buffer, drawn);
        self.render_choices(middle, buffer, drawn);
    }
}

impl PromptPopup<'_> {
    /// The text above the choices. It is the first of these that exists: an error in the answer, a
    /// description of the selected choice, or the question.
    fn lead(&self, question: String) -> Line<'_> {
        if let Some(complaint) = self.prompt.complaint() {
            return Line::styled(complaint, style::BAD);
        }
        let chosen =
            self.prompt.choice().map(|choice| OptionWords::of(choice, self.prompt.grade()));
        match chosen.and_then(|words| words.about) {
            Some(about) => Line::styled(about, style::TEXT),
            None => Line::styled(question, style::TEXT),
        }
    }

    fn render_choices(&self, area: Rect, buffer: &mut Buffer, drawn: &mut Drawn) {
        let choices = self.prompt.question().choices();
        let selected = choices.iter().position(|&choice| Some(choice) == self.prompt.choice());
        let rows: Vec<_> =
            choices.iter().map(|&choice| OptionWords::of(choice, self.prompt.grade())).collect();
        let indent = rows.iter().map(|row| row.name.len() + 2).max().unwrap_or(0);
        let room = area.width.saturating_sub(ChoiceList::INDENT + cells(indent));
        let line = |index: usize| {
            let name = Span::styled(format!("{:indent$}", rows[index].name), style::STRONG);
            name + Span::styled(shorten(&rows[index].beside, room), style::MUTED)
        };
        ChoiceList { len: rows.len(), selected: selected.unwrap_or(0), line: &line }
            .render(area, buffer, drawn);
    }
}

//! Undo and redo for a draft: a skin in the node editor, or a design.

pub struct UndoStack<T> {
    /// The draft as it was opened, then after each step.
    steps: Vec<T>,
    current: usize,
    /// Names the edit that made the current step, while more of the same may join it.
    open_edit: Option<&'static str>,
    /// Whether even the first step is in no file.
    starts_unsaved: bool,
}

impl<T: PartialEq> UndoStack<T> {
    pub fn new(draft: T) -> UndoStack<T> {
        UndoStack { steps: vec![draft], current: 0, open_edit: None, starts_unsaved: false }
    }

    pub fn unsaved(draft: T) -> UndoStack<T> {
        UndoStack { starts_unsaved: true, ..UndoStack::new(draft) }
    }

    pub fn draft(&self) -> &T {
        &self.steps[self.current]
    }

    pub fn has_changes(&self) -> bool {
        self.starts_unsaved || *self.draft() != self.steps[0]
    }

    pub fn unsaved_draft(&self) -> Option<&T> {
        self.has_changes().then(|| self.draft())
    }

    pub fn can_undo(&self) -> bool {
        self.current > 0
    }

    pub fn can_redo(&self) -> bool {
        self.current + 1 < self.steps.len()
    }

    /// Edits of one name that follow each other, such as the letters of a word, are undone together.
    pub fn record(&mut self, edit: &'static str, draft: T) {
        if draft == *self.draft() {
            return;
        }
        if self.open_edit != Some(edit) {
            self.open_edit = Some(edit);
            self.current += 1;
        }
        self.steps.truncate(self.current);
        self.steps.push(draft);
    }

    /// The draft that a run of this edit has started from, or would start from.
    pub fn before(&self, edit: &'static str) -> &T {
        if self.open_edit == Some(edit) { &self.steps[self.current - 1] } else { self.draft() }
    }

    /// Makes the next edit a step of its own.
    pub fn end_edit(&mut self) {
        self.open_edit = None;
    }

    pub fn undo(&mut self) {
        self.end_edit();
        if self.can_undo() {
            self.current -= 1;
        }
    }

    pub fn redo(&mut self) {
        self.end_edit();
        if self.can_redo() {
            self.current += 1;
        }
    }
}

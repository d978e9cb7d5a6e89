//! A column of choices, as data. Each value that a field offers carries the effect of picking it.

use std::rc::Rc;

use crate::action::Action;

/// A window applies each edit at once. A terminal keeps the edited draft, and applies it with `submit`.
pub struct Form<E> {
    pub title: String,
    /// They never go away or change places as the draft is edited.
    pub fields: Vec<Field<E>>,
    /// Stands for the advanced fields until the player asks for them: a name, and what they are about. With `None`
    /// they are all shown.
    pub more: Option<(String, String)>,
    /// What a window does as soon as an edit has led to this draft. With `None` it waits for `submit` too.
    pub on_edit: Option<E>,
    pub submit: Option<Action<E>>,
    /// Other ways to finish, each with its key. Only those that are enabled are shown.
    pub buttons: Vec<Action<E>>,
    /// The same, shown with the advanced fields.
    pub advanced_buttons: Vec<Action<E>>,
}

impl<E> Form<E> {
    pub fn new(title: String, fields: Vec<Field<E>>) -> Form<E> {
        Form {
            title,
            fields,
            more: None,
            on_edit: None,
            submit: None,
            buttons: Vec::new(),
            advanced_buttons: Vec::new(),
        }
    }
}

pub struct Field<E> {
    pub label: String,
    pub control: Control<E>,
    pub enabled: bool,
    /// Whether it matters with the other choices as they are. If not, a window hides it.
    pub applies: bool,
    pub is_advanced: bool,
    /// A sentence about the present value.
    pub note: Option<String>,
}

pub enum Control<E> {
    /// Picking the value that is selected does nothing.
    Choice {
        values: Vec<(String, E)>,
        selected: usize,
        style: ChoiceStyle,
    },
    Switch {
        is_on: bool,
        flip: E,
    },
    /// A whole number, such as a seed. `blank` is shown for `None`.
    Number {
        value: Option<u64>,
        blank: String,
        set: Rc<dyn Fn(Option<u64>) -> E>,
    },
    /// With `is_live` each letter is passed on, and otherwise the text once it is entered.
    Text {
        value: String,
        placeholder: String,
        is_live: bool,
        set: Rc<dyn Fn(&str) -> E>,
    },
    Button {
        label: String,
        press: E,
    },
    /// Names the fields that follow.
    Heading,
}

/// How a window draws a choice. A terminal has one way for all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ChoiceStyle {
    List,
    /// A list whose values need no label beside them.
    WideList,
    /// A few, side by side.
    Row,
    Stepper,
    Slider,
}

impl<E> Field<E> {
    pub fn new(label: String, control: Control<E>) -> Field<E> {
        Field { label, control, enabled: true, applies: true, is_advanced: false, note: None }
    }

    /// A choice among `values`. The first is selected if `current` is not one of them.
    pub fn choice<T: Copy + PartialEq, P: Into<E>>(
        label: String,
        values: impl IntoIterator<Item = T>,
        current: T,
        name: impl Fn(T) -> String,
        pick: impl Fn(T) -> P,
    ) -> Field<E> {
        let values: Vec<T> = values.into_iter().collect();
        let selected = values.iter().position(|&value| value == current).unwrap_or(0);
        let values = values.into_iter().map(|value| (name(value), pick(value).into())).collect();
        Field::new(label, Control::Choice { values, selected, style: ChoiceStyle::List })
    }

    pub fn switch(label: String, is_on: bool, flip: impl Into<E>) -> Field<E> {
        Field::new(label, Control::Switch { is_on, flip: flip.into() })
    }

    pub fn number<P: Into<E>>(
        label: String,
        value: Option<u64>,
        blank: String,
        set: impl Fn(Option<u64>) -> P + 'static,
    ) -> Field<E> {
        Field::new(label, Control::Number { value, blank, set: Rc::new(move |value| set(value).into()) })
    }

    /// Each letter is passed on as it is typed.
    pub fn text<P: Into<E>>(
        label: String,
        value: &str,
        placeholder: String,
        set: impl Fn(&str) -> P + 'static,
    ) -> Field<E> {
        let set = Rc::new(move |text: &str| set(text).into());
        Field::new(label, Control::Text { value: value.to_owned(), placeholder, is_live: true, set })
    }

    pub fn style(mut self, wanted: ChoiceStyle) -> Field<E> {
        if let Control::Choice { style, .. } = &mut self.control {
            *style = wanted;
        }
        self
    }

    pub fn enabled(self, enabled: bool) -> Field<E> {
        Field { enabled, ..self }
    }

    pub fn applies(self, applies: bool) -> Field<E> {
        Field { applies, ..self }
    }

    pub fn advanced(self) -> Field<E> {
        Field { is_advanced: true, ..self }
    }

    pub fn note(self, note: impl Into<Option<String>>) -> Field<E> {
        Field { note: note.into(), ..self }
    }
}

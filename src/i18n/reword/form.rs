//! One English wording of a message: fixed text, with variables between.

use fluent_syntax::ast::{Expression, InlineExpression, Pattern, PatternElement};
use fluent_syntax::unicode::unescape_unicode_to_string;

/// With fewer fixed characters than this, a wording could be anyone's.
const DISTINCTIVE: usize = 12;

/// What each variable holds, by its name.
pub type Values<'a> = Vec<(&'a str, &'a str)>;

#[derive(Clone, Default)]
pub struct Form {
    pub id: String,
    pub opening: String,
    /// Each name, with the fixed text that follows it.
    pub variables: Vec<(String, String)>,
    /// How many characters are fixed.
    pub weight: usize,
}

impl Form {
    /// A message has one for each of its plural forms.
    pub fn all_of(id: &str, pattern: &Pattern<&str>) -> Vec<Self> {
        let empty = Self {
            id: id.to_owned(),
            ..Self::default()
        };
        empty.followed_by(pattern)
    }

    fn followed_by(self, pattern: &Pattern<&str>) -> Vec<Self> {
        pattern.elements.iter().fold(vec![self], |forms, element| {
            let longer = forms.into_iter().flat_map(|form| form.with(element));
            longer.collect()
        })
    }

    fn with(mut self, element: &PatternElement<&str>) -> Vec<Self> {
        match element {
            PatternElement::TextElement { value } => self.push(value),
            PatternElement::Placeable { expression } => match expression {
                Expression::Inline(InlineExpression::StringLiteral { value }) => {
                    self.push(&unescape_unicode_to_string(value));
                }
                Expression::Inline(InlineExpression::VariableReference { id }) => {
                    self.variables.push((id.name.to_owned(), String::new()));
                }
                Expression::Select { variants, .. } => {
                    let patterns = variants.iter().map(|variant| &variant.value);
                    return patterns
                        .flat_map(|pattern| self.clone().followed_by(pattern))
                        .collect();
                }
                Expression::Inline(_) => debug_assert!(false, "{} cannot be matched", self.id),
            },
        }
        vec![self]
    }

    fn push(&mut self, text: &str) {
        self.weight += text.chars().count();
        match self.variables.last_mut() {
            Some((_, fixed)) => fixed.push_str(text),
            None => self.opening.push_str(text),
        }
    }

    pub fn is_distinctive(&self) -> bool {
        self.weight >= DISTINCTIVE
    }

    pub fn is_open_ended(&self) -> bool {
        self.variables
            .last()
            .is_some_and(|(_, fixed)| fixed.is_empty())
    }

    /// A variable ends where the next fixed text first occurs, so this never backtracks.
    pub fn read<'a>(&'a self, text: &'a str) -> Option<Values<'a>> {
        let ((last, closing), others) = self.variables.split_last()?;
        let mut rest = text.strip_prefix(&self.opening)?.strip_suffix(closing)?;
        let mut values = Values::new();
        for (name, fixed) in others {
            let (value, after) = rest.split_once(fixed)?;
            values.push((name, value));
            rest = after;
        }
        values.push((last, rest));
        let takes_earlier_sentence = self.opening.is_empty() && values[0].1.contains(". ");
        let fits = values.iter().all(|(name, value)| self.admits(name, value));
        (fits && !takes_earlier_sentence).then_some(values)
    }

    fn admits(&self, name: &str, value: &str) -> bool {
        let is_word = !value.contains(' ');
        match name.starts_with("count") {
            true => is_word && value.starts_with(|first: char| first.is_ascii_digit()),
            false => !value.is_empty() && (is_word || self.is_distinctive()),
        }
    }
}

pub fn redact(text: &str) -> std::borrow::Cow<'_, str> {
    crate::model::Mask::ON.apply(text)
}

//! How the model's types sit in columns.

use rusqlite::ToSql;
use rusqlite::types::{Assign, FromSql, FromSqlError, FromSqlResult, ValueRef};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::model::{
    ApprovalId, Color, Effort, LoginMethod, NewsKind, ProjectId, QueueId, Role, SessionId,
    ShareToken, Source, Title, TransportKind, TurnId,
};

/// A value stored as JSON text.
pub struct Json<T>(pub T);

impl<T: Serialize> ToSql for Json<T> {
    fn to_sql(&self, column: Assign<'_>) -> rusqlite::Result<()> {
        let text = serde_json::to_string(&self.0);
        text.map_err(|error| rusqlite::Error::ToSqlConversionFailure(error.into()))?
            .to_sql(column)
    }
}

impl<T: DeserializeOwned> FromSql for Json<T> {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        let parsed = serde_json::from_str(value.as_str()?);
        parsed.map(Json).map_err(FromSqlError::other)
    }
}

macro_rules! text_column {
    ($name:ty, $parse:expr) => {
        impl ToSql for $name {
            fn to_sql(&self, column: Assign<'_>) -> rusqlite::Result<()> {
                self.as_str().to_sql(column)
            }
        }

        impl FromSql for $name {
            fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
                let parse: fn(&str) -> Option<Self> = $parse;
                parse(value.as_str()?).ok_or(FromSqlError::InvalidType)
            }
        }
    };
}

text_column!(SessionId, |text| text.to_owned().try_into().ok());
text_column!(TurnId, |text| text.to_owned().try_into().ok());
text_column!(ApprovalId, |text| text.to_owned().try_into().ok());
text_column!(QueueId, |text| text.to_owned().try_into().ok());
text_column!(ProjectId, |text| text.to_owned().try_into().ok());
text_column!(ShareToken, |text| text.to_owned().try_into().ok());
text_column!(Color, |text| Color::new(text).ok());
text_column!(Source, |text| Some(Source::new(text)));
text_column!(Title, |text| Some(Title::new(text)));
text_column!(Role, |text| {
    let roles = [Role::User, Role::Assistant, Role::Tool];
    roles.into_iter().find(|role| role.as_str() == text)
});
text_column!(Effort, |text| text.parse().ok());
text_column!(TransportKind, TransportKind::named);
text_column!(LoginMethod, |text| LoginMethod::ALL
    .into_iter()
    .find(|method| method.as_str() == text));
text_column!(NewsKind, |text| NewsKind::ALL
    .into_iter()
    .find(|kind| kind.as_str() == text));

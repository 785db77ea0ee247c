//! Statements with their values, for whichever database is behind sqlx's `Any`.

use std::borrow::Cow;

use sqlx::any::{AnyArguments, AnyRow};
use sqlx::error::BoxDynError;
use sqlx::query::Query;
use sqlx::{Any, AnyConnection, Arguments, AssertSqlSafe, Decode, Encode, FromRow, Type};

use super::Result;

/// A statement with its values: `sql!("... WHERE id = $1", id)`.
///
/// The text is ours alone. Whatever comes from a user is bound as a value.
///
/// A move's statements say `= $1 + 0` where they match the first column of a longer index. With a
/// bare `$1` SQLite's plan depends on the value, so it would prepare them anew each time.
macro_rules! sql {
    ($text:expr $(, $value:expr)* $(,)?) => {
        $crate::store::sql::Statement::new($text)$(.bind(&$value))*
    };
}
pub(super) use sql;

pub struct Statement {
    text: Cow<'static, str>,
    values: std::result::Result<AnyArguments, BoxDynError>,
}

/// What one column can be read as.
pub trait Column: for<'r> Decode<'r, Any> + Type<Any> {}
impl<T: for<'r> Decode<'r, Any> + Type<Any>> Column for T {}

/// What a row can be read as, such as a tuple.
pub trait Columns: for<'r> FromRow<'r, AnyRow> {}
impl<T: for<'r> FromRow<'r, AnyRow>> Columns for T {}

impl Statement {
    pub fn new(text: impl Into<Cow<'static, str>>) -> Self {
        let (text, values) = (text.into(), Ok(AnyArguments::default()));
        Self { text, values }
    }

    pub fn bind<'q>(mut self, value: impl Encode<'q, Any> + Type<Any>) -> Self {
        self.values = (self.values).and_then(|mut values| values.add(value).map(|()| values));
        self
    }

    /// Runs the statement and counts the rows that it changed.
    pub async fn run(self, connection: &mut AnyConnection) -> Result<u64> {
        Ok(self.query()?.execute(connection).await?.rows_affected())
    }

    pub async fn rows<T: Columns>(self, connection: &mut AnyConnection) -> Result<Vec<T>> {
        let rows = self.query()?.fetch_all(connection).await?;
        rows.iter().map(|row| Ok(T::from_row(row)?)).collect()
    }

    /// The first column of every row.
    pub async fn list<T: Column>(self, connection: &mut AnyConnection) -> Result<Vec<T>> {
        let rows = self.rows::<(T,)>(connection).await?;
        Ok(rows.into_iter().map(|(first,)| first).collect())
    }

    /// The one value that the statement gives.
    pub async fn single<T: Column>(self, connection: &mut AnyConnection) -> Result<T> {
        let value = self.list(connection).await?.pop();
        Ok(value.ok_or(sqlx::Error::RowNotFound)?)
    }

    pub fn query(self) -> Result<Query<'static, Any, AnyArguments>> {
        #[cfg(test)]
        note_statement(&self.text);
        let values = self.values.map_err(sqlx::Error::Encode)?;
        Ok(sqlx::query_with(AssertSqlSafe(self.text), values))
    }
}

#[cfg(test)]
thread_local!(static STATEMENTS: std::cell::RefCell<Vec<String>> = Default::default());

#[cfg(test)]
pub(super) fn note_statement(text: &str) {
    STATEMENTS.with_borrow_mut(|statements| statements.push(text.to_owned()));
}

/// The statements that this thread has sent since the last call.
#[cfg(test)]
pub fn take_statements() -> Vec<String> {
    STATEMENTS.take()
}

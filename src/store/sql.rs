//! Statements and rows in domain types, for whichever database is behind sqlx's `Any`.

use std::borrow::Cow;

use futures_util::{Stream, StreamExt};
use sqlx::any::{AnyArguments, AnyRow, AnyTypeInfoKind};
use sqlx::query::Query;
use sqlx::{Any, AnyConnection, AssertSqlSafe, Row as _};

use super::{Result, StoreError};
use crate::game::{Seat, Sequence, Span, Time};

/// A statement with its values: `sql!("... WHERE id = $1", id)`.
///
/// The text is ours alone. Whatever comes from a user is bound as a value.
macro_rules! sql {
    ($text:expr $(, $value:expr)* $(,)?) => {
        $crate::store::sql::Statement {
            text: $text.into(),
            values: vec![$($crate::store::sql::Column::to_value(&$value)),*],
        }
    };
}
pub(super) use sql;

pub struct Statement {
    pub text: Cow<'static, str>,
    pub values: Vec<Value>,
}

/// The three column types that both databases share. PostgreSQL wants nulls typed too.
#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Integer(Option<i64>),
    Text(Option<String>),
    Real(f64),
}

pub struct Row(AnyRow);

impl Statement {
    /// Runs the statement and counts the rows that it changed.
    pub async fn run(self, connection: &mut AnyConnection) -> Result<u64> {
        Ok(self.query().execute(connection).await?.rows_affected())
    }

    pub async fn rows(self, connection: &mut AnyConnection) -> Result<Vec<Row>> {
        let rows = self.query().fetch_all(connection).await?;
        Ok(rows.into_iter().map(Row).collect())
    }

    pub fn stream(self, connection: &mut AnyConnection) -> impl Stream<Item = Result<Row>> {
        self.query().fetch(connection).map(|row| Ok(Row(row?)))
    }

    pub async fn row(self, connection: &mut AnyConnection) -> Result<Option<Row>> {
        Ok(self.rows(connection).await?.into_iter().next())
    }

    /// The first column of every row.
    pub async fn list<T: Column>(self, connection: &mut AnyConnection) -> Result<Vec<T>> {
        let rows = self.rows(connection).await?;
        rows.iter().map(|row| row.at(0)).collect()
    }

    /// The one value that the statement gives.
    pub async fn single<T: Column>(self, connection: &mut AnyConnection) -> Result<T> {
        let row = self.row(connection).await?;
        row.ok_or(sqlx::Error::RowNotFound)?.at(0)
    }

    fn query(self) -> Query<'static, Any, AnyArguments> {
        let query = sqlx::query(AssertSqlSafe(self.text));
        self.values
            .into_iter()
            .fold(query, |query, value| match value {
                Value::Integer(integer) => query.bind(integer),
                Value::Text(text) => query.bind(text),
                Value::Real(real) => query.bind(real),
            })
    }
}

impl Row {
    pub fn get<T: Column>(&self, name: &str) -> Result<T> {
        self.at(sqlx::Column::ordinal(self.0.try_column(name)?))
    }

    fn at<T: Column>(&self, index: usize) -> Result<T> {
        T::from_value(self.value(index, &T::NULL)?).ok_or_else(|| {
            let name = sqlx::Column::name(self.0.column(index));
            StoreError::Unreadable(format!(
                "the column `{name}` holds a value of no known kind"
            ))
        })
    }

    /// Every column, as the type that the table declares.
    pub fn values(&self) -> Result<Vec<Value>> {
        let like = |column| match sqlx::Column::type_info(column) {
            sqlx::any::AnyTypeInfo {
                kind: AnyTypeInfoKind::Text,
            } => String::NULL,
            sqlx::any::AnyTypeInfo {
                kind: AnyTypeInfoKind::Double,
            } => f64::NULL,
            _ => i64::NULL,
        };
        let columns = self.0.columns().iter().enumerate();
        columns
            .map(|(index, column)| self.value(index, &like(column)))
            .collect()
    }

    /// The value at `index`, read as the same type as `like`.
    fn value(&self, index: usize, like: &Value) -> Result<Value> {
        Ok(match like {
            Value::Integer(_) => Value::Integer(self.0.try_get(index)?),
            Value::Text(_) => Value::Text(self.0.try_get(index)?),
            Value::Real(_) => Value::Real(self.0.try_get(index)?),
        })
    }
}

/// A type that one column can hold.
pub trait Column: Sized {
    const NULL: Value;

    fn to_value(&self) -> Value;

    fn from_value(value: Value) -> Option<Self>;
}

impl<T: Column> Column for Option<T> {
    const NULL: Value = T::NULL;

    fn to_value(&self) -> Value {
        self.as_ref().map_or(T::NULL, T::to_value)
    }

    fn from_value(value: Value) -> Option<Self> {
        if value == T::NULL {
            Some(None)
        } else {
            T::from_value(value).map(Some)
        }
    }
}

/// Implements [`Column`] from a conversion each way.
macro_rules! stored {
    ($type:ty as $kind:ident, $write:expr, $read:expr) => {
        impl $crate::store::sql::Column for $type {
            const NULL: $crate::store::sql::Value = $crate::store::sql::Value::$kind(None);

            fn to_value(&self) -> $crate::store::sql::Value {
                let write: fn(&Self) -> _ = $write;
                $crate::store::sql::Value::$kind(Some(write(self)))
            }

            fn from_value(value: $crate::store::sql::Value) -> Option<Self> {
                match value {
                    $crate::store::sql::Value::$kind(stored) => stored.and_then($read),
                    _ => None,
                }
            }
        }
    };
}
pub(super) use stored;

/// Implements [`Column`] for an enum with `ALL`, stored under the names that `$id` gives.
macro_rules! stored_by_name {
    ($type:ty, $id:expr) => {
        $crate::store::sql::stored!($type as Text, |value| $id(*value).to_owned(), |name| {
            <$type>::ALL.into_iter().find(|&value| $id(value) == name)
        });
    };
}
pub(super) use stored_by_name;

stored!(i64 as Integer, |&n| n, Some);
stored!(u32 as Integer, |&n| n.into(), |n| n.try_into().ok());
stored!(
    usize as Integer,
    |&n| n.try_into().unwrap_or(i64::MAX),
    |n| n.try_into().ok()
);
stored!(bool as Integer, |&flag| flag.into(), |n| Some(n != 0));
stored!(Time as Integer, |time| time.0, |n| Some(Time(n)));
stored!(Span as Integer, |span| span.0, |n| Some(Span(n)));
stored!(Sequence as Integer, |sequence| sequence.0 as i64, |n| n
    .try_into()
    .ok()
    .map(Sequence));
stored!(String as Text, String::clone, Some);
stored_by_name!(Seat, Seat::id);

impl Column for f64 {
    /// No such column is ever null.
    const NULL: Value = Value::Real(0.0);

    fn to_value(&self) -> Value {
        Value::Real(*self)
    }

    fn from_value(value: Value) -> Option<Self> {
        match value {
            Value::Real(real) => Some(real),
            _ => None,
        }
    }
}

//! A CSV file as rows of cells, whichever separator its maker chose.

use crate::model::text;

const MAX_ROWS: usize = 1_000;
const MAX_COLUMNS: usize = 100;
const MAX_CELLS: usize = 20_000;
const MAX_CELL_LENGTH: usize = 1_000;
const SAMPLED_ROWS: usize = 50;
/// Of two that fit equally, the later wins: commas also stand in numbers.
const SEPARATORS: [u8; 4] = *b"|,;\t";

pub struct Table {
    /// Title lines above the column names.
    pub titles: Vec<String>,
    pub head: Vec<String>,
    /// All as long as `head`.
    pub rows: Vec<Vec<String>>,
    total_rows: usize,
    total_columns: usize,
}

impl Table {
    pub fn read(text: &str) -> Self {
        let (text, separator) = match text
            .strip_prefix("sep=")
            .map(|rest| (rest.as_bytes().first(), rest.split_once('\n')))
        {
            Some((Some(&named), Some((line, rest)))) if line.trim_end_matches('\r').len() == 1 => {
                (rest, named)
            }
            _ => (
                text,
                SEPARATORS
                    .into_iter()
                    .max_by_key(|separator| fit(text, *separator))
                    .unwrap_or(b','),
            ),
        };
        let mut records = records(text, separator);
        let mut rows: Vec<_> = records.by_ref().take(MAX_ROWS + 1).collect();
        let filled = |row: &Vec<String>| row.iter().filter(|cell| !cell.is_empty()).count();
        let first = rows
            .iter()
            .take(SAMPLED_ROWS)
            .position(|row| filled(row) > 1)
            .filter(|first| *first == 0 || filled(&rows[*first]) > 2);
        let is_title = |row: &&Vec<String>| !row[0].is_empty();
        let titles: Vec<_> = rows
            .iter()
            .take(first.unwrap_or(0))
            .take_while(is_title)
            .map(|row| row[0].clone())
            .collect();
        rows.drain(..titles.len());
        let (total_rows, total_columns) = (
            (rows.len() + records.count()).saturating_sub(1),
            rows.iter().map(Vec::len).max().unwrap_or(0),
        );
        let width = total_columns.min(MAX_COLUMNS);
        rows.truncate(MAX_CELLS / width.max(1) + 1);
        rows.iter_mut()
            .for_each(|row| row.resize(width, String::new()));
        let head = if rows.is_empty() {
            Vec::new()
        } else {
            rows.remove(0)
        };
        Self {
            titles,
            head,
            rows,
            total_rows,
            total_columns,
        }
    }

    pub fn extent(&self) -> String {
        let part = |shown: usize, total: usize, [some, all]: [&str; 2]| {
            t!(
                if shown < total { some } else { all },
                shown = shown,
                count = total
            )
        };
        let rows = part(
            self.rows.len(),
            self.total_rows,
            ["file-some-rows", "file-rows"],
        );
        let columns = part(
            self.head.len(),
            self.total_columns,
            ["file-some-columns", "file-columns"],
        );
        t!("join-comma", first = rows, next = columns)
    }
}

/// Without the empty ones.
fn records(text: &str, separator: u8) -> impl Iterator<Item = Vec<String>> {
    let reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(separator)
        .from_reader(text.as_bytes());
    let cells = |record: csv::StringRecord| {
        Vec::from_iter(
            record
                .iter()
                .map(|cell| text::abbreviated(cell.trim(), MAX_CELL_LENGTH)),
        )
    };
    reader
        .into_records()
        .flatten()
        .map(cells)
        .filter(|row| row.iter().any(|cell| !cell.is_empty()))
}

/// How many of the first rows it splits into the same number of cells.
fn fit(text: &str, separator: u8) -> usize {
    let widths: Vec<_> = records(text, separator)
        .take(SAMPLED_ROWS)
        .map(|row| row.len())
        .filter(|width| *width > 1)
        .collect();
    widths
        .iter()
        .map(|width| widths.iter().filter(|other| *other == width).count())
        .max()
        .unwrap_or(0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_spreadsheets_ways_of_saving_give_the_same_table() {
        let forms = [
            "item,price,note\nTea,\"1,50\",\"a \"\"b\"\"\nc\"\n",
            "item;price;note\r\nTea;1,50;\"a \"\"b\"\"\nc\"\r\n;;\r\n",
            "sep=;\r\nitem;price;note\r\nTea;1,50;\"a \"\"b\"\"\nc\"",
            "Prices, 2026\t\t\n\nitem\tprice\tnote\nTea\t1,50\t\"a \"\"b\"\"\nc\"\n",
        ];
        for text in forms {
            let table = Table::read(text);
            assert_eq!(table.head, ["item", "price", "note"], "{text}");
            assert_eq!(table.rows, [["Tea", "1,50", "a \"b\"\nc"]], "{text}");
        }
        assert_eq!(
            Table::read(&"a,b\n".repeat(1_501)).extent(),
            "1000 of 1500 rows, 2 columns"
        );
    }
}

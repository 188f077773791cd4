//! The rows of a CSV file, and the way in which it was saved.

pub type Row = Vec<String>;

pub struct Spreadsheet {
    /// The titles come first.
    pub rows: Vec<Row>,
    pub delimiter: u8,
    pub quotes_all: bool,
    /// Without one, Excel does not read a file as UTF-8, and spoils a name such as Zoë.
    pub has_byte_order_mark: bool,
    has_windows_lines: bool,
}

impl Spreadsheet {
    pub fn of(rows: Vec<Row>) -> Self {
        Self { rows, delimiter: b',', quotes_all: false, has_byte_order_mark: true, has_windows_lines: false }
    }

    /// `None` unless it has these titles, with commas, semicolons or tabs between them.
    pub fn read(text: &str, are_titles: impl Fn(&Row) -> bool) -> Option<Self> {
        b",;\t".iter().find_map(|&delimiter| {
            let mut reader = csv::ReaderBuilder::new();
            let reader = reader.has_headers(false).flexible(true).delimiter(delimiter);
            let rows = reader.from_reader(text.as_bytes()).into_deserialize::<Row>();
            let rows: Vec<Row> = rows.collect::<csv::Result<_>>().ok()?;
            let has_windows_lines = text.contains("\r\n");
            are_titles(rows.first()?).then(|| Self { delimiter, has_windows_lines, ..Self::of(rows) })
        })
    }

    pub fn text(&self) -> String {
        let start = if self.has_byte_order_mark { "\u{feff}" } else { "" };
        let line_end =
            if self.has_windows_lines { csv::Terminator::CRLF } else { csv::Terminator::Any(b'\n') };
        let mut writer = csv::WriterBuilder::new()
            .flexible(true)
            .delimiter(self.delimiter)
            .quote_style(if self.quotes_all { csv::QuoteStyle::Always } else { csv::QuoteStyle::Necessary })
            .terminator(line_end)
            .from_writer(start.as_bytes().to_vec());
        self.rows.iter().for_each(|row| writer.write_record(row).expect("memory takes every write"));
        String::from_utf8_lossy(&writer.into_inner().expect("memory takes every write")).into_owned()
    }
}

use unicode_width::UnicodeWidthStr;

/// `text`, and the rows below it. Columns line up by their width on screen, where a Chinese character takes two places.
pub fn table(mut text: String, columns: Vec<String>, mut rows: Vec<Vec<String>>) -> String {
    rows.insert(0, columns);
    let widest = |column: usize| rows.iter().map(|row| row[column].width()).max().unwrap_or(0);
    let widths: Vec<usize> = (0..rows[0].len()).map(widest).collect();
    for row in &rows {
        let padded = row
            .iter()
            .zip(&widths)
            .map(|(cell, width)| format!("  {cell}{}", " ".repeat(width - cell.width())));
        text.push('\n');
        text.push_str(padded.collect::<String>().trim_end());
    }
    text
}

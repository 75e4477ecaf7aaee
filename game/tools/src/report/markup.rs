//! Formats values for HTML.

/// Escapes text for use in an HTML element or attribute.
pub(crate) fn escaped(text: &str) -> String {
    [('&', "&amp;"), ('<', "&lt;"), ('>', "&gt;"), ('"', "&quot;"), ('\'', "&#39;")]
        .iter()
        .fold(text.into(), |text: String, (mark, entity)| text.replace(*mark, entity))
}

/// Formats a number like `7.5`, `48` or `1,204`.
pub(crate) fn format_number(value: f64) -> String {
    if value < 0.0 {
        let size = format_number(-value);
        return if size == "0" { size } else { format!("−{size}") };
    } else if value < 9.95 {
        return format!("{value:.1}").trim_end_matches(".0").into();
    }
    let digits = format!("{value:.0}");
    let groups: Vec<_> = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).collect();
    groups.join(",")
}

pub(crate) fn each<T>(
    items: impl IntoIterator<Item = T>,
    markup: impl FnMut(T) -> String,
) -> String {
    items.into_iter().map(markup).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn figures_keep_a_decimal_only_while_it_matters() {
        let figures = [0.0, 7.46, 9.97, 48.4, 1204.4, 1e6].map(format_number);
        assert_eq!(figures, ["0", "7.5", "10", "48", "1,204", "1,000,000"]);
        assert_eq!([-0.01, -7.46, -1204.4].map(format_number), ["0", "−7.5", "−1,204"]);
    }
}

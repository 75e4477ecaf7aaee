//! Hangul entry without an input method: the standard two-set (Dubeolsik) keyboard layout, and the
//! composition of its letters (jamo) into syllables.

const INITIALS: &str = "ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ";
const VOWELS: &str = "ㅏㅐㅑㅒㅓㅔㅕㅖㅗㅘㅙㅚㅛㅜㅝㅞㅟㅠㅡㅢㅣ";
const FINALS: &str = "ㄱㄲㄳㄴㄵㄶㄷㄹㄺㄻㄼㄽㄾㄿㅀㅁㅂㅄㅅㅆㅇㅈㅊㅋㅌㅍㅎ";
/// Each entry is two letters, followed by the compound letter that they form.
#[rustfmt::skip]
const COMPOUNDS: [&str; 18] = [
    "ㅗㅏㅘ", "ㅗㅐㅙ", "ㅗㅣㅚ", "ㅜㅓㅝ", "ㅜㅔㅞ", "ㅜㅣㅟ", "ㅡㅣㅢ", "ㄱㅅㄳ", "ㄴㅈㄵ",
    "ㄴㅎㄶ", "ㄹㄱㄺ", "ㄹㅁㄻ", "ㄹㅂㄼ", "ㄹㅅㄽ", "ㄹㅌㄾ", "ㄹㅍㄿ", "ㄹㅎㅀ", "ㅂㅅㅄ",
];
const KEYS: &str = "QWERTOPqwertyuiopasdfghjklzxcvbnm";
const KEY_LETTERS: &str = "ㅃㅉㄸㄲㅆㅒㅖㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔㅁㄴㅇㄹㅎㅗㅓㅏㅣㅋㅌㅊㅍㅠㅜㅡ";

fn index_in(letter: char, among: &str) -> Option<u32> {
    among.chars().position(|it| it == letter).map(|index| index as u32)
}

/// Returns the Hangul letter on the key that has this Latin letter. Other characters are unchanged.
pub fn on_key(latin: char) -> char {
    let key = index_in(latin, KEYS).or_else(|| index_in(latin.to_ascii_lowercase(), KEYS));
    key.and_then(|key| KEY_LETTERS.chars().nth(key as usize)).unwrap_or(latin)
}

/// Combines one or two letters into a single letter.
fn compound(letters: &[char]) -> Option<char> {
    if let [letter] = letters {
        return Some(*letter);
    }
    let compound =
        COMPOUNDS.iter().find(|compound| compound.chars().take(2).eq(letters.iter().copied()));
    compound?.chars().last()
}

/// Composes all these letters into one syllable, with `vowel_length` of them forming the vowel.
fn syllable(letters: &[char], vowel_length: usize) -> Option<char> {
    let (vowel, rest) = letters[1..].split_at_checked(vowel_length)?;
    let last = if rest.is_empty() { 0 } else { 1 + index_in(compound(rest)?, FINALS)? };
    let open = index_in(letters[0], INITIALS)? * 21 + index_in(compound(vowel)?, VOWELS)?;
    char::from_u32('가' as u32 + open * 28 + last)
}

/// Joins letters into the longest syllables that `can_show` allows. A consonant before a vowel
/// always begins the next syllable.
pub fn compose(mut letters: &[char], can_show: impl Fn(char) -> bool) -> String {
    let mut text = String::new();
    while let Some(&first) = letters.first() {
        let is_vowel =
            |at: usize| letters.get(at).is_some_and(|&it| index_in(it, VOWELS).is_some());
        let longest = (2..=letters.len().min(5))
            .rev()
            .filter(|&length| is_vowel(length - 1) || !is_vowel(length))
            .flat_map(|length| [2, 1].map(|vowel| (syllable(&letters[..length], vowel), length)))
            .find_map(|(joined, length)| Some((joined.filter(|&it| can_show(it))?, length)));
        let (letter, length) = longest.unwrap_or((first, 1));
        text.push(letter);
        letters = &letters[length..];
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    fn typed(keys: &str) -> String {
        compose(&keys.chars().map(on_key).collect::<Vec<_>>(), crate::text::has_glyph)
    }

    #[test]
    fn keys_spell_what_a_korean_keyboard_does() {
        let text_with = [
            ("gksrmf", "한글"),
            ("ekfr", "닭"),
            ("ekfrl", "달기"),
            ("rhoscksg 12", "괜찮 12"),
            ("Rkcl", "까치"),
            ("zzk", "ㅋ카"),
        ];
        for (keys, word) in text_with {
            assert_eq!(typed(keys), word);
        }
    }

    #[test]
    fn a_syllable_that_the_font_lacks_is_never_made() {
        assert_eq!([typed("rkz"), typed("rkzk")], ["가ㅋ", "가카"]);
    }
}

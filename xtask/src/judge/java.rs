//! Finding the names that Java insists on. People rename files, so the source has to tell us.

/// The file name that `javac` wants, and the full name of the class to run.
pub fn file_and_main_class(source: &str) -> (String, String) {
    let tokens = tokens(source);
    let (mut package, mut file, mut with_main) = (String::new(), "Main", Vec::new());
    // One entry for each open brace: the type that it belongs to, if any.
    let mut scopes: Vec<Option<&str>> = Vec::new();
    let (mut declared, mut is_public) = (None, false);
    for (index, &token) in tokens.iter().enumerate() {
        let (before, after) = (&tokens[..index], &tokens[index + 1..]);
        match (token, after) {
            ("package", _) => {
                package = after.iter().copied().take_while(|&part| part != ";").collect();
                package.push('.');
            }
            ("public", _) => is_public = true,
            ("class" | "interface" | "enum" | "record", &[name, ..])
                if name.starts_with(is_name_part) && before.last() != Some(&".") =>
            {
                declared = Some(name);
                if is_public && scopes.is_empty() {
                    file = name;
                }
            }
            ("static", _) if declares_main(after) => {
                with_main.push(scopes.iter().flatten().copied().collect::<Vec<_>>().join("$"));
            }
            ("{", _) => scopes.push(declared.take()),
            ("}", _) => (_, is_public) = (scopes.pop(), false),
            (";", _) => declared = None,
            _ => {}
        }
    }
    let preferred = ["Main", file].into_iter().find(|&name| with_main.iter().any(|it| it == name));
    let class = preferred.or(with_main.first().map(String::as_str)).unwrap_or(file);
    (format!("{file}.java"), format!("{package}{class}"))
}

fn declares_main(after_static: &[&str]) -> bool {
    let mut words = after_static.iter().take_while(|token| token.starts_with(is_name_part));
    words.any(|&word| word == "void") && words.next() == Some(&"main")
}

/// Names and single symbols, without white space, comments and literals.
fn tokens(mut source: &str) -> Vec<&str> {
    const SKIPPED: [(&str, &str); 5] =
        [("//", "\n"), ("/*", "*/"), ("\"\"\"", "\"\"\""), ("\"", "\""), ("'", "'")];
    let mut tokens = Vec::new();
    while let Some(first) = source.chars().next() {
        if let Some((open, close)) = SKIPPED.iter().find(|(open, _)| source.starts_with(open)) {
            source = after_closing(&source[open.len()..], close, first != '/');
            continue;
        }
        let name_end = source.find(|symbol| !is_name_part(symbol)).unwrap_or(source.len());
        let (token, rest) = source.split_at(name_end.max(first.len_utf8()));
        tokens.extend((!first.is_whitespace()).then_some(token));
        source = rest;
    }
    tokens
}

fn after_closing<'a>(text: &'a str, close: &str, has_escapes: bool) -> &'a str {
    let mut symbols = text.chars();
    while !symbols.as_str().starts_with(close) {
        match symbols.next() {
            Some('\\') if has_escapes => _ = symbols.next(),
            Some(_) => {}
            None => return "",
        }
    }
    &symbols.as_str()[close.len()..]
}

fn is_name_part(symbol: char) -> bool {
    symbol.is_alphanumeric() || symbol == '_' || symbol == '$'
}

#[cfg(test)]
mod tests {
    use super::file_and_main_class;

    #[test]
    fn names_come_from_the_code_alone() {
        for (source, file, class) in [
            ("class Main { MAIN }", "Main", "Main"),
            ("package a.b; public final class 로봇 { MAIN }", "로봇", "a.b.로봇"),
            ("class P { public int x; } class Q { MAIN }", "Main", "Q"),
            ("public class A { public static class B { MAIN } }", "A", "A$B"),
            ("public class A { public class B {} Object o = A.class; MAIN }", "A", "A"),
            ("class Old { MAIN } public class New { MAIN }", "New", "New"),
            ("// package x;\n/* public class X { \\*/ class Y { MAIN }", "Main", "Y"),
            (r#"class S { char c = '}'; String s = "\"}"; int record; MAIN }"#, "Main", "S"),
            ("", "Main", "Main"),
        ] {
            let source = source.replace("MAIN", "static public void main(String[] args) {}");
            let expected = (format!("{file}.java"), class.to_owned());
            assert_eq!(file_and_main_class(&source), expected, "{source}");
        }
    }
}

//! Finding the names that Java insists on. People rename files, so the source has to tell us.

use crate::source_file::SourceFile;

pub(super) struct Names {
    pub package: Option<String>,
    /// What `javac` wants the file to be called, without `.java`.
    pub file: String,
    /// The class to run, with `$` after each class that it is inside.
    pub main_class: String,
}

impl Names {
    pub fn of(source: &SourceFile) -> Self {
        let code = source.code();
        let tokens = tokens(&code);
        let mut package = None;
        let mut file = "Main";
        let mut classes_with_main = Vec::new();
        // One entry for each open brace: the class that it belongs to, if any.
        let mut scopes: Vec<Option<&str>> = Vec::new();
        let mut declared = None;
        let mut is_public = false;
        for (index, &token) in tokens.iter().enumerate() {
            let (before, after) = (&tokens[..index], &tokens[index + 1..]);
            match (token, after) {
                ("package", _) => {
                    package = Some(after.iter().copied().take_while(|&it| it != ";").collect())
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
                    classes_with_main
                        .push(scopes.iter().flatten().copied().collect::<Vec<_>>().join("$"));
                }
                ("{", _) => scopes.push(declared.take()),
                ("}", _) => {
                    scopes.pop();
                    is_public = false;
                }
                (";", _) => declared = None,
                _ => {}
            }
        }
        let has_main = |name: &&str| classes_with_main.iter().any(|class| class == name);
        let preferred = ["Main", file].into_iter().find(has_main);
        let main_class =
            preferred.or(classes_with_main.first().map(String::as_str)).unwrap_or(file);
        Self { package, file: file.to_owned(), main_class: main_class.to_owned() }
    }

    /// The name to give to `java`.
    pub fn full_name(&self) -> String {
        match &self.package {
            Some(package) => format!("{package}.{}", self.main_class),
            None => self.main_class.clone(),
        }
    }
}

fn declares_main(after_static: &[&str]) -> bool {
    let mut words = after_static.iter().take_while(|token| token.starts_with(is_name_part));
    words.any(|&word| word == "void") && words.next() == Some(&"main")
}

/// Names and single symbols, without white space.
fn tokens(mut code: &str) -> Vec<&str> {
    let mut tokens = Vec::new();
    while let Some(first) = code.chars().next() {
        let name_end = code.find(|symbol| !is_name_part(symbol)).unwrap_or(code.len());
        let (token, rest) = code.split_at(name_end.max(first.len_utf8()));
        if !first.is_whitespace() {
            tokens.push(token);
        }
        code = rest;
    }
    tokens
}

fn is_name_part(symbol: char) -> bool {
    symbol.is_alphanumeric() || symbol == '_' || symbol == '$'
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::language::Language;

    #[test]
    fn names_come_from_the_code_alone() {
        for (text, file, class) in [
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
            let text = text.replace("MAIN", "static public void main(String[] args) {}");
            let names =
                Names::of(&SourceFile { name: String::new(), language: Language::Java, text });
            assert_eq!((&*names.file, &*names.full_name()), (file, class));
        }
    }
}

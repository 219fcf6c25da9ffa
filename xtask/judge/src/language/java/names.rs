//! Finding the names that Java insists on. People rename files, so the source has to tell us.

use crate::language::Source;

pub(super) struct Names {
    pub package: Option<String>,
    /// What `javac` wants the file to be called, without `.java`.
    pub file: String,
    /// The class to run, with `$` after each class that it is inside.
    pub main_class: String,
    /// Whether `main` is public and static and has a parameter, as it must before Java 25.
    pub has_classic_main: bool,
}

impl Names {
    pub fn of(source: &Source) -> Self {
        let code = source.code();
        let tokens = tokens(&code);
        let mut package = None;
        let mut file = "Main";
        // The class of each `main`, and whether that `main` is classic.
        let mut mains = Vec::new();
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
                ("void", ["main", "(", parameters @ ..]) if is_for_arguments(parameters) => {
                    let modifiers =
                        before.rsplit(|it| ";{}".contains(it)).next().unwrap_or_default();
                    let has = |word| modifiers.contains(&word);
                    let is_classic = has("public") && has("static") && parameters[0] != ")";
                    // With no class around it, it belongs to one that is named for the file.
                    let class = scopes.iter().flatten().copied().collect::<Vec<_>>().join("$");
                    let class = if class.is_empty() { "Main".to_owned() } else { class };
                    mains.push((class, is_classic));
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
        let best = mains
            .into_iter()
            .min_by_key(|(class, is_classic)| (!is_classic, class != "Main", class != file));
        let (main_class, has_classic_main) = best.unwrap_or((file.to_owned(), true));
        Self { package, file: file.to_owned(), main_class, has_classic_main }
    }

    /// The name to give to `java`.
    pub fn full_name(&self) -> String {
        match &self.package {
            Some(package) => format!("{package}.{}", self.main_class),
            None => self.main_class.clone(),
        }
    }
}

/// Whether these are no parameters, or an array of strings.
fn is_for_arguments(parameters: &[&str]) -> bool {
    let Some(end) = parameters.iter().position(|&token| token == ")") else { return false };
    end == 0 || (parameters[..end].contains(&"String") && !parameters[..end].contains(&","))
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
    use crate::language::java::JAVA;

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
            ("class Helper {} void main() {}", "Main", "Main"),
            ("class A { void main(int x) {} } class B { void main() {} }", "Main", "B"),
            ("", "Main", "Main"),
        ] {
            let text = text.replace("MAIN", "static public void main(String[] args) {}");
            let names = Names::of(&Source { name: String::new(), language: &JAVA, text });
            assert_eq!((&*names.file, &*names.full_name()), (file, class));
        }
    }
}

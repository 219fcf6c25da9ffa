//! The checked builds, which stop at an access outside an array, and give a known value to each
//! variable that has none.

use anyhow::Result;

use super::{Standard, compiler, executable, knows, linker};
use crate::language::crash::line_in;
use crate::language::{Allowance, Checks, Program, Settings, Workshop};
use crate::run::Executable;

const ALLOWANCE: Allowance =
    Allowance { memory_factor: 3, extra_megabytes: 256, ..Allowance::SCRIPT };

const FLAGS: &[&str] = &[
    "-fno-sanitize-recover=all",
    // These turn on the checks of GCC's library, and of Clang's.
    "-D_GLIBCXX_ASSERTIONS",
    "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_DEBUG",
];

/// Judges do not mind how memory is freed, or whether it is.
const OPTIONS: &str = "detect_leaks=0:alloc_dealloc_mismatch=0:new_delete_type_mismatch=0:\
    detect_stack_use_after_return=0:max_malloc_fill_size=0:handle_abort=1:allow_addr2line=1";

/// How to make the checked builds of one program.
#[derive(Clone, Copy)]
pub struct Checker {
    standard: Standard,
    /// Whether every report of a sanitizer is a failure, as `--sanitize` asks.
    pub is_strict: bool,
    /// Whether the compiler can fill variables. GCC can from version 12.
    pub can_fill: bool,
    /// Whether a function may end without its `return`, and the checks go on.
    pub is_lenient: bool,
}

/// What a variable holds before it is given a value.
#[derive(Clone, Copy, PartialEq)]
pub enum Filling {
    /// Bytes that are unlikely to give a right answer by luck.
    Pattern,
    Zeros,
}

/// A variable that the compiler thinks may be read before it has a value.
#[derive(Clone, Debug, PartialEq)]
pub struct Variable {
    pub name: String,
    pub line: usize,
}

impl Checker {
    pub(super) fn first_build(workshop: &Workshop, standard: Standard) -> Result<Checks> {
        if workshop.settings.is_experiment {
            return Ok(Checks::NotNeeded);
        }
        let can_fill = knows(workshop, standard, "-ftrivial-auto-var-init=pattern")?;
        let checker =
            Self { standard, is_strict: workshop.settings.sanitize, can_fill, is_lenient: false };
        Ok(match checker.compile(workshop, Filling::Pattern)? {
            Some(executable) => Checks::Ready(checker, Box::new(executable)),
            None => Checks::Unavailable,
        })
    }

    /// Another checked build of the program, if the compiler can make it.
    pub fn build(self, program: &Program, filling: Filling) -> Result<Option<Executable>> {
        program.workshop.as_ref().map_or(Ok(None), |workshop| self.compile(workshop, filling))
    }

    fn compile(self, workshop: &Workshop, filling: Filling) -> Result<Option<Executable>> {
        let filling = if filling == Filling::Pattern { "pattern" } else { "zero" };
        let name =
            format!("checked-{filling}-{}", if self.is_lenient { "lenient" } else { "usual" });
        let mut compiler = linker(workshop, self.standard, &name).args(FLAGS);
        // GCC's optimiser takes a variable with no value to have whichever one suits it.
        let mut if_known = vec!["-fno-tree-fre"];
        if self.can_fill {
            compiler = compiler.arg(format!("-ftrivial-auto-var-init={filling}"));
        }
        if self.is_strict {
            compiler = compiler.args(["-O1", "-fsanitize=address,undefined"]);
        } else if self.is_lenient {
            // An optimiser takes it that such a function never ends. Clang and newer GCC stop there.
            compiler = compiler.args(["-O0", "-fsanitize=address"]);
            if_known.extend(["-fno-strict-return", "-fno-unreachable-traps"]);
        } else {
            // This accepts `fill(&a[0][0], &a[N][0], x)`, which is common, and `undefined` does not.
            compiler = compiler.args(["-O1", "-fsanitize=address,object-size,return"]);
        }
        if !self.is_strict {
            compiler = compiler.arg("-fno-sanitize-address-use-after-scope");
        }
        for flag in if_known {
            if knows(workshop, self.standard, flag)? {
                compiler = compiler.arg(flag);
            }
        }
        if workshop.run(compiler)?.is_err() {
            return Ok(None);
        }

        let limits = Settings { time_limit: None, ..workshop.settings }.limits(ALLOWANCE);
        let mut checked = executable(workshop, &name, limits);
        checked.fresh = checked.fresh.variable("ASAN_OPTIONS", OPTIONS);
        checked.fresh = checked.fresh.variable("UBSAN_OPTIONS", "print_stacktrace=1");
        if let Some(warm) = &mut checked.warm {
            // Finding the lines for a report takes far longer than the run.
            warm.launch.variables.push(("ASAN_OPTIONS", format!("{OPTIONS}:symbolize=0")));
            warm.launch.variables.push(("UBSAN_OPTIONS", "symbolize=0".to_owned()));
        }
        Ok(Some(checked))
    }

    /// The variables that the compiler warns of, in its own order.
    pub fn suspects(self, program: &Program) -> Result<Vec<Variable>> {
        let Some(workshop) = &program.workshop else { return Ok(Vec::new()) };
        let mut flags = vec!["-O2", "-Wall", "-S", "-o", "warnings.s"];
        if knows(workshop, self.standard, "-Wconditional-uninitialized")? {
            flags.push("-Wconditional-uninitialized");
        }
        let warnings = workshop.run(compiler(workshop, self.standard).args(flags))?;

        let mut variables: Vec<Variable> = Vec::new();
        for warning in warnings.unwrap_or_default().lines() {
            if let Some((place, words)) = warning.split_once(": warning: ")
                && words.contains("uninitialized")
                && let Some(line) = line_in(place, &workshop.source.name)
                && let Some(name) = words.split(['\'', '‘', '’']).nth(1)
                && name.chars().all(|symbol| symbol.is_alphanumeric() || "_.".contains(symbol))
                && variables.iter().all(|known| known.name != name)
            {
                variables.push(Variable { name: name.to_owned(), line });
            }
        }
        Ok(variables)
    }
}

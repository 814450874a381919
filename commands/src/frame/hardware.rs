//! The global flags that choose the threads and the kernels. Only `bench` takes lists of them.

use tove_registry::{Backend, cpu_features};

use super::{Error, Result, numbers, quote, threads};

const VARIABLE: &str = "TOVE_BACKEND";

/// `--threads` and `--backend`.
#[derive(clap::Args)]
#[command(about = None, long_about = None)]
pub struct Hardware {
    /// Use this many threads [default: all cores]
    #[arg(long, global = true, help_heading = "Global options", value_name = "N")]
    #[arg(value_delimiter = ',', value_parser = numbers::within(1..=1024usize))]
    pub threads: Vec<usize>,

    /// Use these kernels: portable, adx, avx2 or avx512 [default: $TOVE_BACKEND, or else the fastest]
    #[arg(long, global = true, help_heading = "Global options", value_name = "NAME")]
    #[arg(value_delimiter = ',')]
    backend: Vec<String>,
}

impl Hardware {
    /// The backends asked for, if any. The processor supports them all.
    pub fn backends(&self) -> Result<Vec<Backend>> {
        match std::env::var_os(VARIABLE) {
            Some(name) if self.backend.is_empty() && !name.is_empty() => {
                Ok(vec![backend(&name.to_string_lossy()).map_err(|error| error.at(VARIABLE))?])
            }
            _ => self.backend.iter().map(|name| backend(name)).collect(),
        }
    }

    /// Makes the choice for the whole process.
    pub fn apply(&self) -> Result {
        for (flag, values) in [("--threads", self.threads.len()), ("--backend", self.backend.len())]
        {
            if values > 1 {
                return Err(Error::invalid(format!(
                    "{flag} takes one value, except in `tove bench`"
                )));
            }
        }
        if let Some(backend) = self.backends()?.first() {
            assert!(backend.activate(), "it is supported");
        }
        self.threads.iter().copied().for_each(threads::start);
        Ok(())
    }
}

fn backend(name: &str) -> Result<Backend> {
    let refuse = |message| {
        let usable = Backend::ALL.iter().filter(|backend| backend.is_supported());
        let usable: Vec<_> = usable.map(|backend| backend.name()).collect();
        Err(Error::invalid(message).hint(format!("this processor runs {}", usable.join(", "))))
    };
    match Backend::ALL.iter().find(|backend| backend.name().eq_ignore_ascii_case(name.trim())) {
        None => refuse(format!("there is no backend {}", quote(name))),
        Some(&backend) if backend.is_supported() => Ok(backend),
        Some(backend) => {
            let lacks = |feature: &&str| cpu_features().contains(&(feature, false));
            let lacking: Vec<_> = backend.requirements().iter().copied().filter(lacks).collect();
            let (name, lacking) = (backend.name(), lacking.join(" and "));
            refuse(format!("the backend {name} needs {lacking}, which this processor lacks"))
        }
    }
}

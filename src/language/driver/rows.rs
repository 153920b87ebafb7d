//! Generated code that names what a solution declares, one thing a line.
//!
//! Rows are written from the syntax alone, so only the compiler can tell which of them are sound.
//! Those that it points at are left out, and the rest of the solution is still reached.

use super::workshop::Workshop;
use crate::problem::Problem;

/// A compiler stops after the first of its phases that finds a fault.
const MAX_BUILDS: usize = 5;

/// A file in the workshop. Its first and last lines are no rows.
pub struct Rows {
    pub file: String,
    pub first_line: String,
    pub rows: Vec<String>,
    pub last_line: String,
}

impl Rows {
    /// Runs `compiler` until it succeeds, or has no complaint about a row.
    pub fn build(
        files: &mut [Self],
        workshop: &Workshop,
        compiler: &[&str],
    ) -> Result<(), Problem> {
        let mut complaint = String::new();
        for _ in 0..MAX_BUILDS {
            for Self { file, first_line, rows, last_line } in &*files {
                let rows: String = rows.iter().flat_map(|row| [row, "\n"]).collect();
                workshop.write(file, &format!("{first_line}\n{rows}{last_line}\n"))?;
            }
            match workshop.complaint_of(compiler)? {
                Some(output) => complaint = output,
                None => return Ok(()),
            }
            if files.iter_mut().map(|file| file.drop_faulty(&complaint)).sum::<usize>() == 0 {
                break;
            }
        }
        Err(workshop.cannot_be_built(&complaint))
    }

    /// Empties each row that is named as `file:line:`, and counts them.
    fn drop_faulty(&mut self, complaint: &str) -> usize {
        let place = format!("{}:", self.file);
        let lines = complaint.split(&place).skip(1);
        let lines = lines.filter_map(|rest| rest.split(':').next()?.parse::<usize>().ok());
        let dropped =
            lines.filter_map(|line| self.rows.get_mut(line.checked_sub(2)?).map(std::mem::take));
        dropped.filter(|row| !row.is_empty()).count()
    }
}

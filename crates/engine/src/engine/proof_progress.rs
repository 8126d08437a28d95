//! What a long run of proofs reports, for a progress bar and for the file that it writes.

pub struct ProofProgress<'a> {
    pub positions_done: usize,
    /// This number may grow during the run.
    pub positions_known: usize,
    pub nodes: u64,
    /// A line to add to the file. It is proved, so a later run can go on from it.
    pub new_line: Option<&'a str>,
}

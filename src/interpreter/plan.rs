//! A command that is known to be possible.

use super::{Reply, Session};
use crate::text::error::Result;

/// What is left to do of a command. Only the outside world can fail it.
pub type Plan<'a> = Box<dyn FnOnce(&mut Session, &mut Reply) -> Result<()> + 'a>;

/// A plan that cannot fail.
pub fn planned<'a>(action: impl FnOnce(&mut Session, &mut Reply) + 'a) -> Result<Plan<'a>> {
    Ok(Box::new(|session, reply| {
        action(session, reply);
        Ok(())
    }))
}

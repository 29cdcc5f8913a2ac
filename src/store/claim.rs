//! A guard that keeps an island open in this window.

/// Releases one claim on an island when dropped. The window keeps the island's lock for as long as
/// any save holds a claim.
pub struct Claim {
    on_drop: Box<dyn Fn() + Send + Sync>,
}

impl Claim {
    pub fn new(on_drop: impl Fn() + Send + Sync + 'static) -> Self {
        Self { on_drop: Box::new(on_drop) }
    }
}

impl Drop for Claim {
    fn drop(&mut self) {
        (self.on_drop)();
    }
}

//! A guard that keeps an island open in this window.

/// While any save holds this, the window keeps the island's lock.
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

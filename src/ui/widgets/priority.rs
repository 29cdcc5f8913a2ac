//! Chooses which items to show when there is no room for them all.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Priority {
    /// The item is kept even if it does not fit.
    Essential,
    Highest,
    High,
    Medium,
    Low,
    Lowest,
}

/// Allocates `room` to the items, highest priority first. Returns the items that were kept, in
/// their original order.
pub fn keep_what_fits<T>(
    items: impl IntoIterator<Item = (Priority, T)>,
    mut room: u16,
    size: impl Fn(&T) -> u16,
) -> Vec<T> {
    let mut queue: Vec<_> = items.into_iter().enumerate().collect();
    queue.sort_by_key(|&(_, (priority, _))| priority);

    let mut kept = Vec::new();
    for (place, (priority, item)) in queue {
        if priority == Priority::Essential || size(&item) <= room {
            room = room.saturating_sub(size(&item));
            kept.push((place, item));
        }
    }
    kept.sort_by_key(|&(place, _)| place);
    kept.into_iter().map(|(_, item)| item).collect()
}

#[cfg(test)]
mod tests {
    use super::Priority::*;
    use super::*;

    #[test]
    fn room_goes_by_priority_and_the_order_stays() {
        let sizes = [(Lowest, 1), (Low, 4), (High, 3), (Essential, 2)];
        let kept = |room| keep_what_fits(sizes, room, |&size| size);
        assert_eq!(kept(10), [1, 4, 3, 2]);
        assert_eq!(kept(9), [4, 3, 2]);
        assert_eq!(kept(6), [1, 3, 2]);
        assert_eq!(kept(0), [2]);
    }
}

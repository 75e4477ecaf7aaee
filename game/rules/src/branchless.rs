//! Branchless filtering, for hot loops over the crowd.

/// Appends the items that are paired with `true`, without a branch. In a crowd the condition is
/// unpredictable, and mispredictions cost more than writing every item.
#[inline]
pub fn extend_branchless<T: Copy + Default>(
    kept: &mut Vec<T>,
    items: impl ExactSizeIterator<Item = (T, bool)>,
) {
    let mut count = kept.len();
    kept.resize(count + items.len(), T::default());
    for (item, is_wanted) in items {
        kept[count] = item;
        count += usize::from(is_wanted);
    }
    kept.truncate(count);
}

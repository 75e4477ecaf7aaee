/// Adds the items that are wanted, without a branch. In a crowd that is as good as a coin toss, and
/// a processor that guesses wrong loses more than it takes to write them all.
#[inline]
pub fn sift<T: Copy + Default>(kept: &mut Vec<T>, items: impl ExactSizeIterator<Item = (T, bool)>) {
    let mut count = kept.len();
    kept.resize(count + items.len(), T::default());
    for (item, is_wanted) in items {
        kept[count] = item;
        count += usize::from(is_wanted);
    }
    kept.truncate(count);
}

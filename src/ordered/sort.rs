use std::cmp::Ordering;

/// Stable sorts, like a slice's own.
pub trait Sort<T> {
    fn order_by(&mut self, compare: impl Fn(&T, &T) -> Ordering);

    fn order_by_key<Key: Ord>(&mut self, key: impl Fn(&T) -> Key) {
        self.order_by(|a, b| key(a).cmp(&key(b)));
    }
}

impl<T> Sort<T> for [T] {
    fn order_by(&mut self, compare: impl Fn(&T, &T) -> Ordering) {
        let sources = sorted_indices(self.len(), &|a, b| compare(&self[a], &self[b]));
        rearrange(self, sources);
    }
}

#[allow(clippy::disallowed_methods, reason = "this is the one copy")]
fn sorted_indices(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut indices: Vec<usize> = (0..count).collect();
    indices.sort_by(|&a, &b| compare(a, b));
    indices
}

/// `sources` has, for each place, the index of the item that is to go there.
pub(super) fn rearrange<T>(items: &mut [T], sources: Vec<usize>) {
    swap_into_place(sources, &mut |a, b| items.swap(a, b));
}

/// Follows each cycle of moves once. A place that has its item becomes its own source.
fn swap_into_place(mut sources: Vec<usize>, swap: &mut dyn FnMut(usize, usize)) {
    for start in 0..sources.len() {
        let mut place = start;
        loop {
            let source = std::mem::replace(&mut sources[place], place);
            if source == start {
                break;
            }
            swap(place, source);
            place = source;
        }
    }
}

//! One stable sort for all code whose speed does not matter. The standard sort is compiled anew for
//! each use, and each copy adds a kilobyte to the web page's download.

use std::cmp::Ordering;

pub(crate) trait Order<T> {
    /// As `sort_by_cached_key`.
    fn order_by<K: Ord>(&mut self, key: impl FnMut(&T) -> K);
}

impl<T> Order<T> for [T] {
    fn order_by<K: Ord>(&mut self, key: impl FnMut(&T) -> K) {
        let keys: Vec<K> = self.iter().map(key).collect();
        sort(keys.len(), &|a, b| keys[a].cmp(&keys[b]), &mut |a, b| self.swap(a, b));
    }
}

/// Sorts `count` things. `compare` takes their original indexes, and `swap` their present ones.
#[inline(never)]
fn sort(
    count: usize,
    compare: &dyn Fn(usize, usize) -> Ordering,
    swap: &mut dyn FnMut(usize, usize),
) {
    let mut sources: Vec<usize> = (0..count).collect();
    sources.sort_by(|&a, &b| compare(a, b));
    for first in 0..count {
        // Each cycle of places is walked once, and a place that is filled becomes its own source.
        let mut place = first;
        loop {
            let source = std::mem::replace(&mut sources[place], place);
            if source == first {
                break;
            }
            swap(place, source);
            place = source;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    proptest::proptest! {
        #[test]
        fn it_gives_what_the_standard_stable_sort_gives(mut ours: Vec<(u8, u8)>) {
            let mut standard = ours.clone();
            standard.sort_by_key(|pair| pair.0 % 8);
            ours.order_by(|pair| pair.0 % 8);
            assert_eq!(ours, standard);
        }
    }
}

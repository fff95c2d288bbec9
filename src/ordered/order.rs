//! A sequence of indices that is quick to search, and to change anywhere.

/// An insertion moves only the rest of its run, so no order of arrival makes filling a set slow.
const LONGEST_RUN: usize = 512;

/// No run is empty.
#[derive(Clone, Default)]
pub struct Order {
    runs: Vec<Vec<usize>>,
}

/// Where an index stands, or the end. A change to the order outdates it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Place {
    run: usize,
    offset: usize,
}

impl Order {
    pub const START: Place = Place { run: 0, offset: 0 };

    pub fn end(&self) -> Place {
        Place { run: self.runs.len(), offset: 0 }
    }

    /// The place after the indices that pass the test, all of which must come first.
    pub fn after(&self, is_before: &dyn Fn(usize) -> bool) -> Place {
        let is_all_before = |run: &Vec<usize>| is_before(run[run.len() - 1]);
        // Most lists arrive sorted.
        if self.runs.last().is_none_or(is_all_before) {
            return self.end();
        }
        let run = self.runs.partition_point(is_all_before);
        Place { run, offset: self.runs[run].partition_point(|&index| is_before(index)) }
    }

    /// Nothing at the end.
    pub fn at(&self, place: Place) -> Option<usize> {
        self.runs.get(place.run).map(|run| run[place.offset])
    }

    pub fn replace(&mut self, place: Place, index: usize) {
        self.runs[place.run][place.offset] = index;
    }

    pub fn insert(&mut self, Place { run, offset }: Place, index: usize) {
        if let Some(indices) = self.runs.get_mut(run) {
            indices.insert(offset, index);
            if indices.len() > LONGEST_RUN {
                let later_half = indices.split_off(LONGEST_RUN / 2);
                self.runs.insert(run + 1, later_half);
            }
        } else if let Some(last) = self.runs.last_mut().filter(|last| last.len() < LONGEST_RUN) {
            last.push(index);
        } else {
            self.runs.push(vec![index]);
        }
    }

    pub fn remove(&mut self, Place { run, offset }: Place) {
        self.runs[run].remove(offset);
        if self.runs[run].is_empty() {
            self.runs.remove(run);
        }
    }

    /// From `front`, and before `back`.
    pub fn between(&self, front: Place, back: Place) -> Indices<'_> {
        Indices { runs: &self.runs, front, back: back.max(front) }
    }

    pub fn all(&self) -> Indices<'_> {
        self.between(Self::START, self.end())
    }
}

#[derive(Clone)]
pub struct Indices<'a> {
    runs: &'a [Vec<usize>],
    front: Place,
    back: Place,
}

impl Iterator for Indices<'_> {
    type Item = usize;

    fn next(&mut self) -> Option<usize> {
        if self.front == self.back {
            return None;
        }
        let Place { run, offset } = self.front;
        let is_last = offset + 1 == self.runs[run].len();
        self.front = if is_last { Place { run: run + 1, offset: 0 } } else { Place { run, offset: offset + 1 } };
        Some(self.runs[run][offset])
    }
}

impl DoubleEndedIterator for Indices<'_> {
    fn next_back(&mut self) -> Option<usize> {
        if self.front == self.back {
            return None;
        }
        if self.back.offset == 0 {
            self.back.run -= 1;
            self.back.offset = self.runs[self.back.run].len();
        }
        self.back.offset -= 1;
        Some(self.runs[self.back.run][self.back.offset])
    }
}

//! Union-find that also knows whether the way between two members is twisted.

/// Connected groups of stones, indexed by slot.
///
/// Union by size keeps the trees shallow without path compression, so a query needs no `&mut`.
#[derive(Clone, Debug)]
pub(super) struct Groups {
    members: Vec<Member>,
}

#[derive(Clone, Copy, Debug)]
struct Member {
    parent: u16,
    size: u16,
    /// Whether the way to the parent is twisted.
    twisted: bool,
}

impl Groups {
    pub fn new(count: usize) -> Self {
        let alone = |slot| Member {
            parent: slot as u16,
            size: 1,
            twisted: false,
        };
        Self {
            members: (0..count).map(alone).collect(),
        }
    }

    /// Adds an edge, and returns whether it closed a one-sided loop.
    pub fn join(&mut self, a: usize, b: usize, twisted: bool) -> bool {
        let (mut small, small_twist) = self.root(a);
        let (mut large, large_twist) = self.root(b);
        let twisted = twisted ^ small_twist ^ large_twist;
        if small == large {
            return twisted;
        }
        if self.members[small].size > self.members[large].size {
            (small, large) = (large, small);
        }
        self.members[large].size += self.members[small].size;
        self.members[small].parent = large as u16;
        self.members[small].twisted = twisted;
        false
    }

    /// Whether some way from `a` to `b` is twisted, or `None` if there is no way. All ways agree
    /// unless the group holds a one-sided loop.
    pub fn twist_between(&self, a: usize, b: usize) -> Option<bool> {
        let (a_root, a_twist) = self.root(a);
        let (b_root, b_twist) = self.root(b);
        (a_root == b_root).then_some(a_twist ^ b_twist)
    }

    fn root(&self, mut slot: usize) -> (usize, bool) {
        let mut twisted = false;
        loop {
            let member = self.members[slot];
            if usize::from(member.parent) == slot {
                return (slot, twisted);
            }
            twisted ^= member.twisted;
            slot = member.parent.into();
        }
    }
}

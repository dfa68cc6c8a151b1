package dev.wordyard.engine.fill;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/**
 * What is still possible: a set of words for each slot and a mask of letters for each cell, kept arc consistent, with a
 * trail by which to go back.
 *
 * <p>A slot's set is a record on a stack: the masks of its cells as it last saw them, then its words. Many words are a
 * pair of block number and bits for each block that still has one, and few are a list of indexes. Narrowing a set pushes a new record, so going back only restores where the
 * old one starts.
 */
final class Domains {
    /** A larger set has nearly every letter in every place, so its cells are not narrowed by it. */
    private static final int LONGEST_LIST = 400;

    private static final int STEPS_PER_REVISION = 20;

    private final Slots slots;
    private final FillWords words;
    private final WordTable[] tables;
    private final long[] masks;
    private final int[] starts;
    private final int[] ends;
    private final int[] sizes;
    /** The slot that was last left with a single word of each family. It may have got others back since. */
    private final int[] holders;

    private final int[] queue;
    private final boolean[] queued;
    private int waiting;
    private long[] stack = new long[1 << 14];
    private int top;
    private long[] trail = new long[1 << 10];
    private int trailSize;
    private int failedSlot;
    private long steps;

    /** @param weights for each word; one of weight 0 is left out */
    Domains(Slots slots, FillWords words, float[] weights) {
        int count = slots.cells.length;
        this.slots = slots;
        this.words = words;
        tables = new WordTable[count];
        masks = new long[slots.slotAt.length / 2];
        starts = new int[count];
        ends = new int[count];
        sizes = new int[count];
        holders = new int[words.size()];
        queue = new int[count];
        queued = new boolean[count];
        Arrays.fill(masks, -1L >>> (Long.SIZE - words.letters()));
        Arrays.fill(holders, Slots.NONE);
        Map<Integer, Integer> firstOfLength = new HashMap<>();
        for (int slot = 0; slot < count; slot++) {
            Integer first = firstOfLength.putIfAbsent(slots.cells[slot].length, slot);
            if (first == null) {
                pushAllWords(slot, weights);
            } else {
                tables[slot] = tables[first];
                starts[slot] = starts[first];
                ends[slot] = ends[first];
                sizes[slot] = sizes[first];
            }
            enqueue(slot);
        }
    }

    private void pushAllWords(int slot, float[] weights) {
        WordTable table = words.table(slots.cells[slot].length);
        tables[slot] = table;
        reserve(table.length + 2 * table.blocks + 2 * LONGEST_LIST);
        starts[slot] = top;
        Arrays.fill(stack, top, top + table.length, masks[0]);
        top += table.length;
        for (int block = 0; block < table.blocks; block++) {
            long bits = 0;
            for (int index = block * Long.SIZE;
                    index < Math.min(table.words.length, (block + 1) * Long.SIZE);
                    index++) {
                bits |= weights[table.words[index]] > 0 ? 1L << index : 0;
            }
            stack[top++] = block;
            stack[top++] = bits;
        }
        sizes[slot] = settleBlocks(starts[slot] + table.length);
        ends[slot] = top;
    }

    long maskOf(int cell) {
        return masks[cell];
    }

    int sizeOf(int slot) {
        return sizes[slot];
    }

    long steps() {
        return steps;
    }

    void spend(long more) {
        steps += more;
    }

    /** The slot that had no word left when {@link #propagate} last failed. */
    int failedSlot() {
        return failedSlot;
    }

    /** A point to {@link #undo} to. */
    long mark() {
        return (long) top << Integer.SIZE | trailSize;
    }

    void undo(long mark) {
        while (trailSize > (int) mark) {
            long old = trail[--trailSize];
            long key = trail[--trailSize];
            if (key < 0) {
                masks[(int) ~key] = old;
            } else {
                int slot = (int) key;
                sizes[slot] = (int) (key >>> Integer.SIZE);
                starts[slot] = (int) (old >>> Integer.SIZE);
                ends[slot] = (int) old;
            }
        }
        top = (int) (mark >>> Integer.SIZE);
    }

    /** Leaves a cell only those of its letters that are in the mask. Call {@link #propagate} next. */
    void restrict(int cell, long mask) {
        remember(~cell, masks[cell]);
        masks[cell] &= mask;
        enqueue(slots.slotAt[2 * cell]);
        enqueue(slots.slotAt[2 * cell + 1]);
    }

    /** Draws every consequence, or finds a slot that no word fits. */
    boolean propagate() {
        while (waiting > 0) {
            int slot = dequeueSmallest();
            if (!revise(slot)) {
                failedSlot = slot;
                while (waiting > 0) {
                    queued[queue[--waiting]] = false;
                }
                return false;
            }
        }
        return true;
    }

    /** Adds each of the slot's words' weight to the total of its letter in one place. */
    void weighLetters(int slot, int place, float[] weights, double[] totals) {
        WordTable table = tables[slot];
        int from = starts[slot] + table.length;
        int to = ends[slot];
        if (sizes[slot] > LONGEST_LIST) {
            reserve(sizes[slot]);
            to = list(from, to, top);
            from = top;
        }
        for (int at = from; at < to; at++) {
            totals[table.letters[place][(int) stack[at]]] += weights[table.words[(int) stack[at]]];
        }
        steps += 2L * sizes[slot];
    }

    private void enqueue(int slot) {
        if (slot != Slots.NONE && !queued[slot]) {
            queued[slot] = true;
            queue[waiting++] = slot;
        }
    }

    /** A small set is quick to revise and likely to fail, which saves revising the large ones at all. */
    private int dequeueSmallest() {
        int best = 0;
        for (int at = 1; at < waiting; at++) {
            best = sizes[queue[at]] < sizes[queue[best]] ? at : best;
        }
        int slot = queue[best];
        steps += waiting;
        queue[best] = queue[--waiting];
        queued[slot] = false;
        return slot;
    }

    private boolean revise(int slot) {
        int[] cells = slots.cells[slot];
        reserve(ends[slot] - starts[slot] + 2 * LONGEST_LIST);
        remember((long) sizes[slot] << Integer.SIZE | slot, (long) starts[slot] << Integer.SIZE | ends[slot]);
        pushFitting(slot);
        if (sizes[slot] == 0 || (sizes[slot] == 1 && !claimFamily(slot))) {
            return false;
        }
        for (int place = 0; place < cells.length; place++) {
            long mask = masks[cells[place]];
            long found = sizes[slot] <= LONGEST_LIST && Long.bitCount(mask) > 1 ? lettersIn(slot, place, mask) : mask;
            if (found != mask) {
                remember(~cells[place], mask);
                masks[cells[place]] = found;
                enqueue(slots.crossing(slot, cells[place]));
            }
            stack[starts[slot] + place] = found;
        }
        return true;
    }

    /** Gives the slot a new record, of its words that fit its cells' masks. */
    private void pushFitting(int slot) {
        WordTable table = tables[slot];
        int[] cells = slots.cells[slot];
        boolean listed = sizes[slot] <= LONGEST_LIST;
        int from = starts[slot] + cells.length;
        int to = ends[slot];
        int first = top + cells.length;
        for (int place = 0; place < cells.length; place++) {
            long kept = masks[cells[place]];
            long lost = stack[starts[slot] + place] & ~kept;
            if (lost != 0) {
                to = listed
                        ? filterList(table.letters[place], kept, from, to, first)
                        : filterBlocks(table, place, kept, lost, from, to, first);
                from = first;
            }
        }
        if (from != first) {
            System.arraycopy(stack, from, stack, first, to - from);
            to += first - from;
        }
        starts[slot] = top;
        top = to;
        sizes[slot] = listed ? to - first : settleBlocks(first);
        ends[slot] = top;
        steps += STEPS_PER_REVISION;
    }

    /** Counts the words of the blocks from here to the top, and lists them instead if they are few. */
    private int settleBlocks(int first) {
        int size = 0;
        for (int at = first + 1; at < top; at += 2) {
            size += Long.bitCount(stack[at]);
        }
        if (size <= LONGEST_LIST) {
            list(first, top, top);
            System.arraycopy(stack, top, stack, first, size);
            top = first + size;
        }
        return size;
    }

    /** Writes out the indexes of the words in a run of blocks, and gives their end. */
    private int list(int from, int to, int into) {
        long[] stack = this.stack;
        int end = into;
        for (int at = from; at < to; at += 2) {
            long base = stack[at] * Long.SIZE;
            for (long bits = stack[at + 1]; bits != 0; bits &= bits - 1) {
                stack[end++] = base + Long.numberOfTrailingZeros(bits);
            }
        }
        steps += end - into + to - from;
        return end;
    }

    /** Copies those of a list's words that have a kept letter, and gives the copy's end. */
    private int filterList(byte[] letters, long kept, int from, int to, int into) {
        long[] stack = this.stack;
        int end = into;
        for (int at = from; at < to; at++) {
            long index = stack[at];
            stack[end] = index;
            end += (int) (kept >>> letters[(int) index]) & 1;
        }
        steps += to - from;
        return end;
    }

    /** As {@link #filterList} for a run of blocks, by the kept letters or the lost ones, whichever are fewer. */
    private int filterBlocks(WordTable table, int place, long kept, long lost, int from, int to, int into) {
        long[] stack = this.stack;
        long[] having = table.having;
        boolean byKept = Long.bitCount(kept) <= Long.bitCount(lost);
        long letters = byKept ? kept : lost;
        long flip = byKept ? 0 : -1;
        int end = into;
        for (int at = from; at < to; at += 2) {
            int block = (int) stack[at];
            int row = table.rowOf(place, block);
            long union = 0;
            for (long rest = letters; rest != 0; rest &= rest - 1) {
                union |= having[row + Long.numberOfTrailingZeros(rest)];
            }
            long bits = stack[at + 1] & (union ^ flip);
            stack[end] = block;
            stack[end + 1] = bits;
            end += bits == 0 ? 0 : 2;
        }
        steps += (long) (to - from) / 2 * (Long.bitCount(letters) + 1);
        return end;
    }

    /** The letters that a listed slot's words have in one place. It stops once it has seen all of the mask. */
    private long lettersIn(int slot, int place, long mask) {
        long[] stack = this.stack;
        byte[] letters = tables[slot].letters[place];
        int from = starts[slot] + tables[slot].length;
        int to = ends[slot];
        long found = 0;
        int at = from;
        for (; at < to && found != mask; at++) {
            found |= 1L << letters[(int) stack[at]];
        }
        steps += at - from;
        return found;
    }

    /** Whether no other slot is left with only a word of the same family as this slot's last word. */
    private boolean claimFamily(int slot) {
        int family = familyIn(slot);
        int holder = holders[family];
        if (holder != Slots.NONE && holder != slot && sizes[holder] == 1 && familyIn(holder) == family) {
            return false;
        }
        holders[family] = slot;
        return true;
    }

    private int familyIn(int slot) {
        return words.familyOf(tables[slot].words[(int) stack[ends[slot] - 1]]);
    }

    private void remember(long key, long old) {
        if (trailSize == trail.length) {
            trail = Arrays.copyOf(trail, 2 * trailSize);
        }
        trail[trailSize++] = key;
        trail[trailSize++] = old;
    }

    private void reserve(int room) {
        if (top + room > stack.length) {
            stack = Arrays.copyOf(stack, 2 * (top + room));
        }
    }
}

package dev.wordyard.content.crosswordfile;

/** The 16-bit checksum of Across Lite's files. */
public final class PuzChecksum {
    private PuzChecksum() {}

    /** The sum so far, with more bytes. */
    public static int add(int before, byte[] bytes) {
        int sum = before;
        for (byte each : bytes) {
            int rotated = (sum >>> 1) | ((sum & 1) << 15);
            sum = (rotated + Byte.toUnsignedInt(each)) & 0xFFFF;
        }
        return sum;
    }
}

package dev.wordyard.library.pictures;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wordyard.core.Refusal;
import java.awt.Color;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;

class PictureEncoderTest {
    /** An Exif segment with one tag: turn a quarter clockwise. */
    private static final byte[] HELD_UPRIGHT = HexFormat.of()
            .parseHex("ffe10022457869660000" + "4d4d002a00000008" + "0001011200030000000100060000" + "00000000");

    private static final int JFIF_HEADER_BYTES = 20;

    private static byte[] drawing(String format, int width, int height, BiPredicate<Integer, Integer> isBlack)
            throws IOException {
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        IntStream.range(0, width * height)
                .forEach(at -> image.setRGB(at % width, at / width, isBlack.test(at % width, at / width) ? 0 : -1));
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        ImageIO.write(image, format, file);
        return file.toByteArray();
    }

    private static BufferedImage kept(byte[] file) throws IOException {
        return ImageIO.read(new ByteArrayInputStream(PictureEncoder.encode(file)));
    }

    private static int lightAt(BufferedImage image, int x, int y) {
        return new Color(image.getRGB(x, y)).getGreen();
    }

    @Test
    void aPhotoIsTurnedAsItsCameraSays() throws IOException {
        byte[] sideways = drawing("jpeg", 640, 480, (x, y) -> x < 100);
        byte[] photo = ByteBuffer.allocate(sideways.length + HELD_UPRIGHT.length)
                .put(sideways, 0, JFIF_HEADER_BYTES)
                .put(HELD_UPRIGHT)
                .put(sideways, JFIF_HEADER_BYTES, sideways.length - JFIF_HEADER_BYTES)
                .array();

        BufferedImage upright = kept(photo);

        assertThat(new int[] {upright.getWidth(), upright.getHeight()}).containsExactly(240, 320);
        assertThat(lightAt(upright, 200, 10)).isLessThan(20);
        assertThat(lightAt(upright, 10, 300)).isGreaterThan(235);
    }

    @Test
    void everyThinLineOfALargeDrawingStays() throws IOException {
        BufferedImage small = kept(drawing("png", 1600, 100, (x, y) -> x % 97 >= 95));

        for (int line = 95; line < 1600; line += 97) {
            assertThat(Math.min(lightAt(small, line / 5, 10), lightAt(small, (line + 1) / 5, 10)))
                    .as("the line at %d", line)
                    .isLessThan(225);
        }
    }

    @Test
    void aSmallOrNarrowPictureKeepsItsShape() throws IOException {
        assertThat(kept(drawing("png", 40, 30, (x, y) -> false)).getWidth()).isEqualTo(40);
        assertThat(kept(drawing("png", 4096, 1, (x, y) -> false)).getHeight()).isOne();
    }

    @Test
    void aFileThatIsCutShortIsRefused() throws IOException {
        for (String format : new String[] {"jpeg", "png"}) {
            byte[] whole = drawing(format, 400, 400, (x, y) -> x * y % 7 == 0);

            assertThatThrownBy(() -> PictureEncoder.encode(Arrays.copyOf(whole, whole.length / 2)))
                    .isInstanceOf(Refusal.class)
                    .hasMessageContaining("damaged");
        }
    }
}

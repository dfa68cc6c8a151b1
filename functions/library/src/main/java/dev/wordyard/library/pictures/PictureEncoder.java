package dev.wordyard.library.pictures;

import dev.wordyard.content.PictureStore;
import dev.wordyard.core.ErrorCode;
import dev.wordyard.core.Refusal;
import dev.wordyard.engine.words.Word;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import net.coobird.thumbnailator.Thumbnails;

/** Draws an uploaded picture afresh as a small JPEG, so that nothing of the file is kept but its pixels. */
public final class PictureEncoder {
    public static final int MOST_FILE_BYTES = 1024 * 1024;
    private static final int LONGEST_SIDE_READ = 4096;
    private static final int LONGEST_SIDE = 320;
    private static final Set<String> FORMATS = Set.of("png", "jpeg");
    private static final float BEST_QUALITY = 0.85f;
    private static final Pattern CUT_SHORT = Pattern.compile("(?i)truncated|premature");

    private PictureEncoder() {}

    public static byte[] encode(byte[] file) {
        if (file.length > MOST_FILE_BYTES) {
            throw tooLarge();
        }
        BufferedImage picture = onWhite(shrunk(file));
        byte[] jpeg = jpegOf(picture, BEST_QUALITY);
        for (float quality = BEST_QUALITY / 2; jpeg.length > PictureStore.MOST_BYTES; quality /= 2) {
            jpeg = jpegOf(picture, quality);
        }
        return jpeg;
    }

    /** Upright, as a camera's orientation tag says, and averaged down so that thin lines stay. */
    private static BufferedImage shrunk(byte[] file) {
        try {
            int side = Math.min(LONGEST_SIDE, checkedLongestSide(file));
            return Thumbnails.of(new ByteArrayInputStream(file))
                    .size(side, side)
                    .imageType(BufferedImage.TYPE_INT_ARGB)
                    .asBufferedImage();
        } catch (Refusal refusal) {
            throw refusal;
        } catch (IOException | RuntimeException damaged) {
            throw notAPicture();
        }
    }

    /** The size is read from the header, before any pixel is unpacked. */
    private static int checkedLongestSide(byte[] file) throws IOException {
        try (ImageInputStream input = new MemoryCacheImageInputStream(new ByteArrayInputStream(file))) {
            Iterator<ImageReader> readers = ImageIO.getImageReaders(input);
            if (!readers.hasNext()) {
                throw notAPicture();
            }
            ImageReader reader = readers.next();
            try {
                if (!FORMATS.contains(Word.lowerCase(reader.getFormatName()))) {
                    throw notAPicture();
                }
                reader.setInput(input, true, true);
                int longest = Math.max(reader.getWidth(0), reader.getHeight(0));
                if (longest > LONGEST_SIDE_READ) {
                    throw tooLarge();
                }
                checkWhole(reader);
                return longest;
            } finally {
                reader.dispose();
            }
        }
    }

    /** A JPEG that is cut short still decodes, with a warning and grey in place of the rest. */
    private static void checkWhole(ImageReader reader) throws IOException {
        List<String> warnings = new ArrayList<>();
        reader.addIIOReadWarningListener((source, warning) -> warnings.add(warning));
        ImageReadParam lastRow = reader.getDefaultReadParam();
        lastRow.setSourceRegion(new Rectangle(0, reader.getHeight(0) - 1, 1, 1));
        reader.read(0, lastRow);
        if (warnings.stream().anyMatch(CUT_SHORT.asPredicate())) {
            throw notAPicture();
        }
    }

    private static BufferedImage onWhite(BufferedImage source) {
        BufferedImage opaque = new BufferedImage(source.getWidth(), source.getHeight(), BufferedImage.TYPE_INT_RGB);
        Graphics2D canvas = opaque.createGraphics();
        canvas.drawImage(source, 0, 0, Color.WHITE, null);
        canvas.dispose();
        return opaque;
    }

    private static byte[] jpegOf(BufferedImage picture, float quality) {
        ImageWriter writer = ImageIO.getImageWritersByFormatName("jpeg").next();
        ImageWriteParam settings = writer.getDefaultWriteParam();
        settings.setCompressionMode(ImageWriteParam.MODE_EXPLICIT);
        settings.setCompressionQuality(quality);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ImageOutputStream output = new MemoryCacheImageOutputStream(bytes)) {
            writer.setOutput(output);
            writer.write(null, new IIOImage(picture, null, null), settings);
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        } finally {
            writer.dispose();
        }
        return bytes.toByteArray();
    }

    private static Refusal notAPicture() {
        return new Refusal(ErrorCode.NOT_A_PICTURE, "That file is no PNG or JPEG picture, or it is damaged.");
    }

    private static Refusal tooLarge() {
        return new Refusal(
                ErrorCode.PICTURE_TOO_LARGE,
                "A picture may take 1 MB, and be " + LONGEST_SIDE_READ + " pixels wide and high.");
    }
}

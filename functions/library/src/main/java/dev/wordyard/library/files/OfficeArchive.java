package dev.wordyard.library.files;

import dev.wordyard.core.ErrorCode;
import java.io.IOException;
import java.io.InputStream;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;

/** The zip archive that a .docx or .xlsx file is. */
public final class OfficeArchive {
    private static final int MAX_UNPACKED_BYTES = 48 * 1024 * 1024;
    private static final Pattern WORD_BODY = Pattern.compile("word/document\\d*\\.xml");

    private OfficeArchive() {}

    public static boolean isWordBody(String partName) {
        return WORD_BODY.matcher(partName).matches();
    }

    static Set<String> partNames(byte[] archive) {
        try (ZipFile zip = open(archive)) {
            return parts(zip).stream().map(ZipArchiveEntry::getName).collect(Collectors.toSet());
        } catch (IOException | RuntimeException failure) {
            throw Unreadable.damaged("file", failure);
        }
    }

    /** Every part by name. Bytes are counted as they come, because the sizes that an archive declares may be lies. */
    public static Map<String, byte[]> unpack(byte[] archive) {
        Map<String, byte[]> unpacked = new LinkedHashMap<>();
        int room = MAX_UNPACKED_BYTES;
        try (ZipFile zip = open(archive)) {
            for (ZipArchiveEntry part : parts(zip)) {
                byte[] content = read(zip, part, room);
                room -= content.length;
                unpacked.put(part.getName(), content);
            }
        } catch (IOException | RuntimeException failure) {
            throw Unreadable.damaged("file", failure);
        }
        return unpacked;
    }

    private static byte[] read(ZipFile zip, ZipArchiveEntry part, int room) throws IOException {
        if (part.getGeneralPurposeBit().usesEncryption()) {
            throw new Unreadable(ErrorCode.ENCRYPTED_FILE, "The file is encrypted. Save a copy without the password.");
        }
        // Office uses only these two; other methods can ask for any amount of memory.
        if (part.getMethod() != ZipArchiveEntry.DEFLATED && part.getMethod() != ZipArchiveEntry.STORED) {
            throw new IOException("Compression method " + part.getMethod());
        }
        try (InputStream stream = zip.getInputStream(part)) {
            byte[] content = stream.readNBytes(room + 1);
            if (content.length > room) {
                throw new Unreadable(
                        ErrorCode.ARCHIVE_TOO_LARGE,
                        "The file unpacks to more than 48 MB, which is too large to read.");
            }
            return content;
        }
    }

    private static List<ZipArchiveEntry> parts(ZipFile zip) {
        return Collections.list(zip.getEntries());
    }

    private static ZipFile open(byte[] archive) throws IOException {
        return ZipFile.builder()
                .setSeekableByteChannel(new SeekableInMemoryByteChannel(archive))
                .get();
    }
}

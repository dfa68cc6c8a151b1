package dev.wordyard.lambda;

import java.net.InetAddress;
import java.net.UnknownHostException;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.Optional;

/**
 * Where a request came from.
 *
 * <p>API Gateway's own address is public, and anyone can send it any header. So X-Forwarded-For is never read, and the
 * viewer's address that our CloudFront function sets is believed only beside the secret that CloudFront adds.
 */
final class ClientAddress {
    private static final int IPV6_NETWORK_BYTES = 8;

    private ClientAddress() {}

    static String of(Request request, Optional<String> originSecret) {
        boolean throughCloudFront = originSecret.isPresent()
                && MessageDigest.isEqual(
                        originSecret.get().getBytes(StandardCharsets.UTF_8),
                        request.header("X-Origin-Secret").orElse("").getBytes(StandardCharsets.UTF_8));
        Optional<String> viewer = throughCloudFront ? request.header("X-Viewer-Address") : Optional.empty();
        return networkOf(viewer.orElseGet(request::peerAddress));
    }

    /** One IPv6 subscriber has a whole /64 to choose addresses from. */
    private static String networkOf(String address) {
        if (!address.contains(":")) {
            return address;
        }
        try {
            // In brackets it is only parsed, and never looked up.
            byte[] bytes = InetAddress.getByName("[" + address + "]").getAddress();
            return HexFormat.of().formatHex(bytes, 0, Math.min(bytes.length, IPV6_NETWORK_BYTES));
        } catch (UnknownHostException malformed) {
            return address;
        }
    }
}

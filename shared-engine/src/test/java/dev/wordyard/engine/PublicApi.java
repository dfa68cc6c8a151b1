package dev.wordyard.engine;

import java.io.IOException;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Lists what another module can use of a folder of classes, one type, supertype or member to a line. */
final class PublicApi {
    private PublicApi() {}

    /** Prints the record of a release, given its folder of classes. */
    public static void main(String[] arguments) throws IOException, ClassNotFoundException {
        of(Path.of(arguments[0])).forEach(System.out::println);
    }

    static SortedSet<String> of(Path classes) throws IOException, ClassNotFoundException {
        SortedSet<String> lines = new TreeSet<>();
        URL[] classPath = {classes.toUri().toURL()};
        try (URLClassLoader loader = new URLClassLoader(classPath, ClassLoader.getPlatformClassLoader());
                Stream<Path> files = Files.walk(classes)) {
            for (Path file :
                    files.filter(each -> each.toString().endsWith(".class")).toList()) {
                String name = classes.relativize(file)
                        .toString()
                        .replace(".class", "")
                        .replaceAll("[/\\\\]", ".");
                Class<?> type = Class.forName(name, false, loader);
                if (isVisible(type)) {
                    describe(type).forEach(line -> lines.add((name + ": " + line).replace("dev.wordyard.engine.", "")));
                }
            }
        }
        return lines;
    }

    private static Stream<String> describe(Class<?> type) {
        String kind = type.isRecord() ? " record" : type.isEnum() ? " enum" : type.isInterface() ? "" : " class";
        return Stream.of(
                        Stream.of(Modifier.toString(type.getModifiers()) + kind),
                        Stream.ofNullable(type.getGenericSuperclass()).map(PublicApi::supertype),
                        Stream.of(type.getGenericInterfaces()).map(PublicApi::supertype),
                        Stream.of(type.getDeclaredFields())
                                .filter(PublicApi::isVisible)
                                .map(Field::toGenericString),
                        Stream.<Executable>concat(
                                        Stream.of(type.getDeclaredConstructors()), Stream.of(type.getDeclaredMethods()))
                                .filter(PublicApi::isVisible)
                                .map(Executable::toGenericString))
                .flatMap(lines -> lines);
    }

    private static String supertype(Type type) {
        return "is a " + type.getTypeName();
    }

    private static boolean isVisible(Class<?> type) {
        Class<?> outer = type.getEnclosingClass();
        return isPublicOrProtected(type.getModifiers()) && (outer == null || isVisible(outer));
    }

    private static boolean isVisible(Member member) {
        return isPublicOrProtected(member.getModifiers()) && !member.isSynthetic();
    }

    private static boolean isPublicOrProtected(int modifiers) {
        return Modifier.isPublic(modifiers) || Modifier.isProtected(modifiers);
    }
}

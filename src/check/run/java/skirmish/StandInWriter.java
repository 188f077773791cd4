package skirmish;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.lang.invoke.MethodType;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Writes the class file of a stand-in, in which every method only calls {@link Unseen#call}. */
final class StandInWriter {
    private static final int JAVA_8 = 52;
    private static final int UTF8 = 1, CLASS = 7, STRING = 8, FIELD = 9, METHOD = 10, NAME_AND_TYPE = 12;
    private static final int NULL = 0x01, PUSH_BYTE = 0x10, PUSH_CONSTANT = 0x13, LOAD = 0x15, LOAD_THIS = 0x2a,
        STORE_IN_ARRAY = 0x53, DUPLICATE = 0x59, RETURN_VALUE = 0xac, RETURN = 0xb1, PUT_STATIC = 0xb3,
        CALL_VIRTUAL = 0xb6, CALL_SPECIAL = 0xb7, CALL_STATIC = 0xb8, NEW_ARRAY = 0xbd, CAST = 0xc0;
    /** An instruction to load or return has a form for each of these, in this order. Smaller numbers count as `int`. */
    private static final List<Class<?>> KINDS =
        Arrays.<Class<?>>asList(int.class, long.class, float.class, double.class, Object.class);
    private static final int MOST_ON_STACK = 8;
    private static final Class<?>[] NONE = {};

    /** Bytes that are a table of so many entries. */
    private static final class Table extends DataOutputStream {
        int count;

        Table() {
            super(new ByteArrayOutputStream());
        }

        void add(int code, int operand) throws IOException {
            write(code);
            writeChar(operand);
        }

        void addAll(int... numbers) throws IOException {
            for (int number : numbers) {
                writeChar(number);
            }
        }

        byte[] bytes() {
            return ((ByteArrayOutputStream) out).toByteArray();
        }
    }

    private final Class<?> real;
    private final Class<?> parent;
    private final Table constants = new Table();
    private final Table fields = new Table();
    private final Table methods = new Table();
    private final Map<String, Integer> texts = new HashMap<>();
    private final Set<String> written = new HashSet<>();

    private StandInWriter(Class<?> real) {
        this.real = real;
        Class<?> above = real.getSuperclass();
        parent = above != null && (hasStandIn(above) || above == java.io.InputStream.class) ? above : Object.class;
    }

    static byte[] write(Class<?> real) throws IOException {
        return new StandInWriter(real).classFile();
    }

    private byte[] classFile() throws IOException {
        addFields();
        addMethods();
        Table head = new Table();
        int kind = real.isInterface() ? Modifier.INTERFACE | Modifier.ABSTRACT : 0;
        head.addAll(Modifier.PUBLIC | kind, classOf(real), classOf(parent), real.getInterfaces().length);
        for (Class<?> implemented : real.getInterfaces()) {
            head.writeChar(classOf(implemented));
        }
        Table file = new Table();
        file.addAll(0xCAFE, 0xBABE, 0, JAVA_8, constants.count + 1);
        file.write(constants.bytes());
        file.write(head.bytes());
        for (Table members : new Table[] {fields, methods}) {
            file.writeChar(members.count);
            file.write(members.bytes());
        }
        file.writeChar(0);
        return file.bytes();
    }

    /** Each static field gets an object of its own. */
    private void addFields() throws IOException {
        Table code = new Table();
        for (Field field : real.getDeclaredFields()) {
            if (isVisible(field.getModifiers())) {
                String type = signature(field.getType(), NONE).substring(2);
                fields.count++;
                fields.addAll(field.getModifiers(), text(field.getName()), text(type), 0);
                if (Modifier.isStatic(field.getModifiers())) {
                    callUnseen(code, true, field.getName(), field.getType(), NONE);
                    code.add(PUT_STATIC, member(FIELD, real, field.getName(), type));
                }
            }
        }
        addMethod(Modifier.STATIC, "<clinit>", void.class, NONE, code);
    }

    private void addMethods() throws IOException {
        if (!real.isInterface()) {
            addConstructor(NONE);
        }
        for (Constructor<?> constructor : real.getDeclaredConstructors()) {
            if (isVisible(constructor.getModifiers())) {
                addConstructor(constructor.getParameterTypes());
            }
        }
        List<Method> all = new ArrayList<>(Arrays.asList(real.getDeclaredMethods()));
        for (Method inherited : real.getMethods()) {
            Class<?> owner = inherited.getDeclaringClass();
            boolean isLost = owner != Object.class && !owner.isInterface() && !hasStandIn(owner);
            if (isLost || Modifier.isAbstract(inherited.getModifiers())) {
                all.add(inherited);
            }
        }
        List<String> ofObject = Arrays.asList("toString", "equals", "hashCode", "finalize");
        for (Method method : all) {
            int access = method.getModifiers() & (Modifier.PUBLIC | Modifier.PROTECTED | Modifier.STATIC);
            if (isVisible(access) && !ofObject.contains(method.getName())) {
                boolean isStatic = Modifier.isStatic(access);
                Table code = real.isInterface() && !isStatic ? null : new Table();
                if (code != null) {
                    callUnseen(code, isStatic, method.getName(), method.getReturnType(), method.getParameterTypes());
                }
                addMethod(access, method.getName(), method.getReturnType(), method.getParameterTypes(), code);
            }
        }
    }

    private void addConstructor(Class<?>[] parameters) throws IOException {
        Table code = new Table();
        code.write(LOAD_THIS);
        code.add(CALL_SPECIAL, member(METHOD, parent, "<init>", "()V"));
        if (parameters.length > 0) {
            callUnseen(code, false, "new", void.class, parameters);
        }
        addMethod(Modifier.PUBLIC, "<init>", void.class, parameters, code);
    }

    /** Without code it is abstract. */
    private void addMethod(int access, String name, Class<?> result, Class<?>[] parameters, Table code)
            throws IOException {
        String signature = signature(result, parameters);
        if (!written.add(name + signature)) {
            return;
        }
        methods.count++;
        if (code == null) {
            methods.addAll(access | Modifier.ABSTRACT, text(name), text(signature), 0);
            return;
        }
        code.write(result == void.class ? RETURN : RETURN_VALUE + kind(result));
        methods.addAll(access, text(name), text(signature), 1, text("Code"));
        methods.writeInt(12 + code.size());
        methods.addAll(MOST_ON_STACK, 1 + 2 * parameters.length);
        methods.writeInt(code.size());
        methods.write(code.bytes());
        methods.addAll(0, 0);
    }

    /** Leaves the answer on the stack, as the type of the result. */
    private void callUnseen(Table code, boolean isStatic, String name, Class<?> result, Class<?>[] parameters)
            throws IOException {
        code.write(isStatic ? NULL : LOAD_THIS);
        code.add(PUSH_CONSTANT, constant(STRING, text(name)));
        code.write(new byte[] {PUSH_BYTE, (byte) parameters.length});
        code.add(NEW_ARRAY, classOf(Object.class));
        for (int index = 0, slot = isStatic ? 0 : 1; index < parameters.length; index++) {
            Class<?> type = parameters[index];
            code.write(new byte[] {DUPLICATE, PUSH_BYTE, (byte) index, (byte) (LOAD + kind(type)), (byte) slot});
            if (type.isPrimitive()) {
                code.add(CALL_STATIC, member(METHOD, boxed(type), "valueOf", signature(boxed(type), type)));
            }
            code.write(STORE_IN_ARRAY);
            slot += type == long.class || type == double.class ? 2 : 1;
        }
        code.add(PUSH_CONSTANT, classOf(boxed(result)));
        String call = signature(Object.class, Object.class, String.class, Object[].class, Class.class);
        code.add(CALL_STATIC, member(METHOD, Unseen.class, "call", call));
        code.add(CAST, classOf(boxed(result)));
        if (result.isPrimitive() && result != void.class) {
            code.add(CALL_VIRTUAL, member(METHOD, boxed(result), result + "Value", signature(result)));
        }
    }

    private static boolean isVisible(int modifiers) {
        return Modifier.isPublic(modifiers) || Modifier.isProtected(modifiers);
    }

    private static boolean hasStandIn(Class<?> type) {
        return !nameOf(type).equals(type.getName().replace('.', '/'));
    }

    private static int kind(Class<?> type) {
        return Math.max(0, KINDS.indexOf(type.isPrimitive() ? type : Object.class));
    }

    static Class<?> boxed(Class<?> type) {
        return MethodType.methodType(type).wrap().returnType();
    }

    private static String nameOf(Class<?> type) {
        return StandIns.renamed(type.getName().replace('.', '/'));
    }

    private static String signature(Class<?> result, Class<?>... parameters) {
        return StandIns.renamed(MethodType.methodType(result, parameters).toMethodDescriptorString());
    }

    private int member(int tag, Class<?> owner, String name, String type) throws IOException {
        return constant(tag, classOf(owner), constant(NAME_AND_TYPE, text(name), text(type)));
    }

    private int classOf(Class<?> type) throws IOException {
        return constant(CLASS, text(nameOf(type)));
    }

    private int constant(int tag, int... parts) throws IOException {
        constants.write(tag);
        constants.addAll(parts);
        return ++constants.count;
    }

    private int text(String text) throws IOException {
        if (!texts.containsKey(text)) {
            texts.put(text, constant(UTF8));
            constants.writeUTF(text);
        }
        return texts.get(text);
    }
}

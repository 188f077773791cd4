package skirmish;

/** A JSON object, written field by field. */
final class Json {
    private final StringBuilder fields = new StringBuilder();

    /** The value is a string, a number, a truth value, another object, null, or a list of any but strings. */
    Json put(String name, Object value) {
        fields.append(fields.length() == 0 ? "" : ",");
        quote(name);
        fields.append(':');
        if (value instanceof String) {
            quote((String) value);
        } else {
            fields.append(value);
        }
        return this;
    }

    private void quote(String text) {
        fields.append('"');
        for (char character : text.toCharArray()) {
            if (character < ' ' || character == '"' || character == '\\') {
                fields.append(character < 16 ? "\\u000" : "\\u00").append(Integer.toHexString(character));
            } else {
                fields.append(character);
            }
        }
        fields.append('"');
    }

    @Override
    public String toString() {
        return "{" + fields + "}";
    }
}

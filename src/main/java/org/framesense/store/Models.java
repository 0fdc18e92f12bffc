package org.framesense.store;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Loads each model once per JVM, however many engines and threads ask for it. */
public final class Models {
  private record Key(Class<?> type, String location) {}

  private static final Map<Key, Object> LOADED = new HashMap<>();

  private Models() {}

  /** The model at the location, or the shipped one of that name when the location is null. */
  public static synchronized <T> T load(
      String name, @Nullable String location, Class<T> type, Function<ModelFile, T> reader) {
    Key key = new Key(type, location == null ? ModelFile.shipped(name) : location);
    Object model = LOADED.get(key);
    if (model == null) {
      model = reader.apply(ModelFile.open(key.location(), name));
      LOADED.put(key, model);
    }
    return type.cast(model);
  }
}

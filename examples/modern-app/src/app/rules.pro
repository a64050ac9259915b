# The part of the Android Gradle plugin's default rules that this app needs. Libraries bring their own.
-allowaccessmodification
-keepattributes *Annotation*,EnclosingMethod,InnerClasses,Signature,SourceFile,LineNumberTable
-renamesourcefileattribute SourceFile
-keepclassmembers enum * {
    public static **[] values();
    public static ** valueOf(java.lang.String);
}
-keepclassmembers class * implements android.os.Parcelable {
    public static final ** CREATOR;
}
-keepclasseswithmembernames,includedescriptorclasses class * {
    native <methods>;
}

# R8 still shrinks and renames. Optimising would take several minutes more in every clean build.
-dontoptimize

# The framework that stands in for the SDK refers to hidden classes that it does not hold.
-dontwarn android.**,com.android.**,libcore.**,dalvik.**,org.robolectric.**

using System;
using System.Runtime.InteropServices;
using static PeopleKit.Native;

namespace PeopleKit
{
    /// <summary>A model that has been read. The worlds that are made from it may outlast it.</summary>
    public sealed class Model : SafeHandle
    {
        Model() : base(IntPtr.Zero, true) { }

        /// <summary>That of the native library.</summary>
        public static string Version => Text(pk_version());

        /// <summary>Reads a model file, or a Collada or glTF export.</summary>
        public static Model Open(string path) => Checked(pk_model_open(Bytes(path)));

        /// <summary>As <see cref="Open"/>, from a file's contents, such as those of a TextAsset.</summary>
        public static Model Read(byte[] bytes) => Checked(pk_model_read(bytes, (UIntPtr)bytes.Length));

        public Entry[] Persons => List(0);
        public Entry[] Actions => List(1);
        public Entry[] Scenes => List(2);
        public Entry[] Missions => List(3);

        public override bool IsInvalid => handle == IntPtr.Zero;

        protected override bool ReleaseHandle()
        {
            pk_model_free(handle);
            return true;
        }

        Entry[] List(uint list)
        {
            var entries = new Entry[pk_model_count(this, list)];
            for (int index = 0; index < entries.Length; index++)
            {
                RawEntry raw;
                Check(pk_model_entry(this, list, index, out raw));
                entries[index] = new Entry { Id = Text(raw.Id), Name = Text(raw.Name), Asset = Text(raw.Asset) };
            }
            return entries;
        }
    }
}

export const gu = {
  errors: {
    imageTooLarge: 'આ ફોટો {limit} મેગાપિક્સલની મર્યાદા કરતાં મોટો છે.',
    notAnImage: 'આ ફાઇલ ફોટા તરીકે ચાલે તેમ નથી. JPEG, PNG, WebP, AVIF કે HEIC ફોટો પસંદ કરો.',
    imageDamaged: 'આ ફોટો બગડેલો કે અધૂરો છે. તેને ફરી પસંદ કરો, અથવા બીજો લો.',
  },
};

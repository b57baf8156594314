export const gu = {
  errors: {
    imageTooLarge: 'આ ફોટો {limit} મેગાપિક્સલની મર્યાદા કરતાં મોટો છે.',
    imageTooHeavy:
      'આ ફોટો ખોલવામાં {needed} MB મેમરી જોઈએ, જ્યારે મર્યાદા {limit} MB છે. તેને નાનો કરીને, અથવા સાદા JPEG તરીકે સેવ કરો.',
    notAnImage: 'આ ફાઇલ ફોટા તરીકે ચાલે તેમ નથી. JPEG, PNG, WebP, AVIF કે HEIC ફોટો પસંદ કરો.',
    imageDamaged: 'આ ફોટો બગડેલો કે અધૂરો છે. તેને ફરી પસંદ કરો, અથવા બીજો લો.',
  },
};

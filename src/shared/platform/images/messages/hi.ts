export const hi = {
  errors: {
    imageTooLarge: 'यह तस्वीर {limit} मेगापिक्सल की सीमा से बड़ी है।',
    notAnImage: 'यह फ़ाइल ऐसी तस्वीर नहीं है जो यहाँ चल सके। JPEG, PNG, WebP, AVIF या HEIC फ़ोटो चुनें।',
    imageDamaged: 'यह तस्वीर खराब या अधूरी है। इसे दोबारा चुनें, या कोई दूसरी चुनें।',
  },
};
